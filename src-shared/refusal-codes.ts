// Programs read these in replies, so a released one is never renamed.

// prettier-ignore
type RequestCode =
  | 'a-scene' | 'ambiguous' | 'ambiguous-card' | 'backwards' | 'bad-path' | 'bad-weight' | 'busy'
  | 'cancelled' | 'card-too-long' | 'changed-on-disk' | 'damaged' | 'damaged-archive' | 'damaged-backup'
  | 'disk' | 'empty' | 'exists' | 'fault' | 'folder-gone' | 'gap' | 'gm-only' | 'gone' | 'in-campaign'
  | 'in-the-way' | 'in-use' | 'invalid' | 'locked' | 'misplaced' | 'misquoted' | 'mistakes' | 'newer'
  | 'no-backup' | 'no-campaign' | 'no-card' | 'no-copy' | 'no-folder' | 'no-game'
  | 'no-headings' | 'no-meanings' | 'no-numbers' | 'no-orientation' | 'no-pictures' | 'no-rank' | 'no-roll'
  | 'no-rows' | 'no-sheets' | 'no-such-card' | 'no-such-character' | 'no-such-entry' | 'no-such-part'
  | 'no-such-rank' | 'no-such-scene' | 'no-such-seat' | 'no-suit' | 'no-text' | 'not-a-character'
  | 'not-a-list' | 'not-a-picture' | 'not-a-zip' | 'not-an-archive' | 'not-empty' | 'not-open' | 'not-printed'
  | 'not-text' | 'nothing-to-redo' | 'nothing-to-undo' | 'onlooker' | 'out-of-range' | 'overlap' | 'ragged'
  | 'read-only' | 'repeated' | 'seen-by-all' | 'several-cards' | 'stale' | 'still-open' | 'too-large'
  | 'too-long' | 'too-many-files' | 'too-many-pictures' | 'twice' | 'two-orientations' | 'untrusted'
  | 'half-secret' | 'wrong-game' | 'wrong-kind';

// prettier-ignore
type RuleCode =
  | 'already-drawn' | 'already-fixed' | 'begun' | 'bound' | 'broken' | 'built' | 'cannot-advance'
  | 'cannot-shrug' | 'card-down' | 'cast-full' | 'charm-with-sorcery' | 'checked-off' | 'choosing'
  | 'clock-full' | 'confer-on-self' | 'creating' | 'decadence-taken' | 'drained' | 'enough-detail'
  | 'facet-out-of-range' | 'fixed-element' | 'fixed-strength' | 'flawed' | 'flawed-charm' | 'flawed-combo'
  | 'full-circle' | 'has-fortune' | 'has-gm' | 'has-hand' | 'helps-opponent' | 'idle-facet' | 'in-conflict'
  | 'in-effect' | 'incapacitated' | 'listed-twice' | 'memory-full' | 'name-taken' | 'needs-artifact'
  | 'needs-resistance' | 'no-adventure' | 'no-aim' | 'no-anima' | 'no-cards' | 'no-ceiling' | 'no-choice'
  | 'no-clock' | 'no-confer' | 'no-conflict' | 'no-discards' | 'no-element' | 'no-enchanting' | 'no-essence'
  | 'no-fate' | 'no-fortune' | 'no-hand' | 'no-more' | 'no-offer' | 'no-opponent' | 'no-other-seat'
  | 'no-owner' | 'no-preview' | 'no-reading' | 'no-resistance' | 'no-rounds' | 'no-scarlet' | 'no-segments'
  | 'no-setback' | 'no-sorcery' | 'no-stress' | 'no-such-option' | 'no-such-spread' | 'no-such-table'
  | 'no-such-topic' | 'no-tags' | 'no-turn' | 'no-wear' | 'not-a-feature' | 'not-a-place' | 'not-a-player'
  | 'not-a-thread' | 'not-begun' | 'not-carried' | 'not-choosing' | 'not-creating' | 'not-drawn'
  | 'not-enchantable' | 'not-fighting' | 'not-for-spells' | 'not-habitual' | 'not-in-hand' | 'not-in-secret'
  | 'not-known' | 'not-lockable' | 'not-own-aspect' | 'not-rolling' | 'not-worn' | 'not-your-seat'
  | 'nothing-to-repeat' | 'nothing-to-settle' | 'one-charm' | 'one-edge' | 'one-hand' | 'out-of-reach'
  | 'out-of-turn' | 'played-already' | 'over-budget' | 'over-ceiling' | 'over-score' | 'own-helper' | 'own-opponent' | 'revealed'
  | 'same-facet' | 'same-position' | 'same-spread' | 'shrugging' | 'spent' | 'spoilers' | 'statistic'
  | 'taken' | 'taken-out' | 'too-dear' | 'too-little-blood' | 'too-many' | 'too-many-aspects'
  | 'too-many-dice' | 'too-many-hands' | 'too-many-tables' | 'too-much' | 'too-powerful' | 'top-score'
  | 'unbalanced' | 'unchanged' | 'uneven-table' | 'unfinished' | 'unhurt' | 'used-up' | 'wrong-arcana'
  | 'wrong-dice' | 'wrong-pool' | 'wrong-trait';

type TableCode = 'bad-dice' | 'endless-roll' | 'not-a-table' | 'roll-too-large';

type SubjectCode = 'a-player' | 'has-sheet' | 'kept-secret' | 'no-sheet' | 'nowhere' | 'same-subject';

type LanCode = 'no-network' | 'offline' | 'too-often' | 'wrong-code';

export type RefusalCode = LanCode | SubjectCode | RequestCode | TableCode | RuleCode;
