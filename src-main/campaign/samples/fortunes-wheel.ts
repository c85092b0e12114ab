import type { Element } from '@shared/cards';
import type { FortunesCommand } from '@shared/fortunes-wheel/commands';
import { noteKey } from '@shared/fortunes-wheel/sheets';
import { aboutKey } from '@shared/notebook';
import type { FortunesView } from '@shared/fortunes-wheel/views';
import { HOST, privateNoteKey } from '@shared/seats';
import { chapelPlan, gannetSound } from './gannet-sound';
import type { Sample, Story } from './story';

type Tale = Story<FortunesCommand, FortunesView>;

const TIDELINE = [
  'A boot, laced, and full of clean sand',
  'A hymn book, swollen to twice its size',
  'A child’s tin whistle',
  'An oar with a name burnt into the blade',
  'A door key on a cork float',
  'Bare footprints, leading out of the sea',
];

const SKILLS: [string, Element, number][] = [
  ['Stubbornness', 'fire', 4],
  ['Seamanship', 'earth', 4],
  ['Climbing', 'earth', 2],
  ['Brawling', 'earth', 2],
  ['Persuasion', 'water', 3],
  ['Reading people', 'water', 4],
  ['Harbour gossip', 'water', 2],
  ['Tide tables', 'air', 3],
];

export const fortunesWheelSample: Sample<FortunesCommand, FortunesView> = {
  name: 'The Salt Bell',
  style: 'solo',
  tell(story): void {
    const odile = theHarbour(story);
    const sound = theSound(story);
    story.do({ type: 'end-scene' });
    const chapel = theChapel(story, odile, sound);
    story.do({ type: 'end-scene' });
    theTower(story, odile, chapel);
  },
};

function newest(things: { id: string }[]): string {
  return things.at(-1)?.id ?? '';
}

function theHarbour(story: Tale): string {
  story.title('The night it rang', {
    sessionName: 'Low Water',
    date: 'The morning after',
    summary: 'A bell that is not there rings once too often, and only the pilot will go and see why.',
  });
  story.write(
    'The chapel on Gannet Rock lost its bell in the great flood, forty years ago. Last night, at dead low water, *the whole town heard it ring.*',
  );
  story.notebook({ type: 'add-topic', kind: 'thread', name: 'Who rings the drowned bell?' });
  const odile = createOdile(story);
  theTown(story);
  story.play({ type: 'set-dampening', place: null, value: 'draw' }, { cards: '4Pe' });
  story.do(
    {
      type: 'ask',
      question: 'Will anyone go out to the rock with her?',
      kind: 'yes-no',
      likelihood: 'unlikely',
    },
    { cards: '3Cur 2Sw' },
  );
  story.interpret('They have talked it over without her, and they all have nets to mend.');
  story.notebook({ type: 'add-topic', kind: 'feature', name: 'The nineteenth name' });
  story.write(
    `@Odile Marsh counted the strokes, as everyone did: **nineteen**, one for each of the drowned. The stone on the quay has only eighteen names, because her mother would not pay to have the last one cut.

> The sea gave back eighteen. For the other we leave a lamp.

She takes the lamp.`,
  );
  story.play({ type: 'add-equipment', character: odile, name: 'Quay lamp' });
  return odile;
}

function theTown(story: Tale): void {
  story.describe('Odile Marsh', { card: 'cups-13', aliases: ['the pilot'] });
  story.world({
    type: 'make',
    kind: 'place',
    name: 'The Quay',
    about: 'where the lamp is kept',
    card: 'wands-3',
    description: 'Granite, gulls, and a stone with eighteen names on it and room for one more.',
  });
  story.world({
    type: 'make',
    kind: 'person',
    name: 'Alderman Crake',
    about: 'holds the parish purse',
    card: 'coins-14',
    description: 'Bought the low streets the week after the flood, and calls it charity.',
    privateNotes: 'He sold the chapel’s lead that winter. Did he sell the bell too?',
  });
  story.world({
    type: 'make',
    kind: 'person',
    name: 'Widow Hale',
    aliases: ['Annis Hale'],
    about: 'lost a husband and two sons',
    card: 'swords-13',
    description: 'They put out to fetch a boy in a rowing boat. She has not spoken to a Marsh since.',
  });
  story.tie('Widow Hale', 'blames', 'Odile Marsh');
  story.tie('Alderman Crake', 'owns', 'The Quay');
}

function theSound(story: Tale): string {
  const sound = story.draw('Gannet Sound', gannetSound());
  story.letter(sound, 'Gannet Sound', 3500, 2430);
  story.letter(sound, 'The Moor', 800, 1000);
  story.pin(sound, 'The Quay', 1840, 2010);
  story.pin(sound, 'Widow Hale', 700, 2290);
  story.pin(sound, 'Alderman Crake', 1560, 3230);
  story.travel(sound, [1840, 2010]);
  return sound;
}

function createOdile(story: Tale): string {
  story.play(
    { type: 'create-character', name: 'Odile Marsh', role: 'harbour pilot' },
    { cards: '4Cu 8Pe M18r 9Cu KnSwr 3Sw' },
  );
  const odile = story.idOf('Odile Marsh');
  for (const [name, element, points] of SKILLS)
    story.play({ type: 'set-skill', character: odile, name, element, points });
  story.play({ type: 'finish-creation' }, { cards: '7Per 6Wa 8Swr M7 M10r' });
  story.note(aboutKey(odile), 'Fifty-two, weathered, and never seen without her brother’s oilskin.');
  story.note(noteKey(odile, 'fire'), 'She has turned down every offer to leave, and could not tell you why.');
  story.note(
    noteKey(odile, 'earth'),
    'Thirty years at the tiller have left her as strong as a mooring post.',
  );
  story.note(noteKey(odile, 'water'), 'Everyone confides in her. She confides in nobody.');
  story.note(noteKey(odile, 'air'), 'Her brother Tam rowed out into the flood on a dare. It was her dare.');
  story.play({
    type: 'add-edge',
    name: 'Boathook',
    owner: odile,
    properties: { fire: 3, earth: 5, water: 1, air: 2 },
  });
  return odile;
}

function theChapel(story: Tale, odile: string, sound: string): string {
  story.title('The chapel at low water', {
    date: 'That evening, on the ebb',
    summary: 'Odile talks her way past a barred door, and learns that the flood was wrongly blamed.',
  });
  story.play({ type: 'explore-place', name: 'The Chapel' }, { cards: 'M18 5Per KnCu M16r' });
  story.interpret(
    'A road that is only sometimes there. A poor shelter, with someone in it who keeps faith. A crack in the tower that the parish has whitewashed every spring since the flood.',
  );
  story.describe('The Chapel', { card: 'major-16', about: 'on Gannet Rock' });
  story.note(
    aboutKey(story.idOf('The Chapel')),
    'An island for ten hours of every twelve. Its tower is cracked from sill to slates.',
  );
  story.notebook({ type: 'add-topic', kind: 'clock', name: 'The tide' });
  story.write(
    'The causeway is still wet when she starts across. @The tide will want it back within the hour.',
  );
  story.pin(sound, 'The Chapel', 3230, 1560);
  story.travel(sound, [1500, 2100], [1720, 2420], [2330, 2280], [2540, 2040], [3000, 1780], [3230, 1560]);
  story.rollOn('On the tideline', TIDELINE, 4);
  story.interpret('She burnt it there herself, with the kitchen poker, for his tenth birthday.');
  story.play({ type: 'add-distraction', name: 'Spray and wind', value: 2, on: null });
  story.do({ type: 'ask', question: 'Is the door unlocked?', kind: 'yes-no' }, { cards: '4Swr' });
  story.interpret('Barred from inside. So someone is in there, and awake.');
  story.play(
    {
      type: 'act',
      purpose: 'force the door',
      actor: { character: odile, element: 'earth' },
      opposition: { kind: 'difficulty', name: 'The oak door', value: 11 },
    },
    { cards: '2Cu' },
  );
  story.play({ type: 'settle', shrug: 1 });
  story.notebook({ type: 'fill-clock', topic: story.idOf('The tide'), filled: 2 });
  story.write(
    'Her shoulder gives before the oak does. Behind it, an old man clears his throat and asks her to go home.',
  );
  story.play({
    type: 'act',
    purpose: 'talk her way in',
    actor: { character: odile, element: 'water', skill: 'Persuasion' },
    opposition: { kind: 'stranger', name: 'The Sexton', element: 'fire' },
  });
  story.play({ type: 'choose-card', card: 'major-7' }, { cards: '7Wa 3Per M17' });
  story.play({ type: 'settle' });
  story.note(
    aboutKey(story.idOf('The Sexton')),
    'Has not been paid since the flood, and has not missed a day.',
  );
  story.describe('The Sexton', {
    card: 'major-9',
    about: 'keeps the chapel',
    aliases: ['Old Pell', 'Mr Pell'],
  });
  story.note(privateNoteKey(HOST, story.idOf('The Sexton')), 'He cut the bell rope himself, that night.');
  story.tie('The Sexton', 'keeps', 'The Chapel');
  story.tie('The Sexton', 'owes his life to', 'Odile Marsh');
  story.tie('Alderman Crake', 'stopped paying', 'The Sexton');
  story.write(
    `She does not plead. She recites the drowned through the keyhole, in the order that they were found, and at the eighteenth the bar lifts. @The Sexton has three rules for her:

- Keep to the wall side of the stair.
- Whatever is wet, do not taste it.
- Leave out the last name. *He answers to it.*`,
  );
  theRealBell(story);
  const chapel = story.draw('Inside the chapel', chapelPlan(), sound);
  story.letter(chapel, 'Eighteen graves', 3750, 600);
  story.pin(chapel, 'The Sexton', 1080, 2600);
  story.travel(chapel, [700, 1620]);
  return chapel;
}

/** It is left sealed, with one more clue to be had, for whoever plays on. */
function theRealBell(story: Tale): void {
  story.write(
    'She asks him where the old bell came ashore. Half a ton of bronze does not float, he says, and goes to see to a candle that needs nothing.',
  );
  const suspects = ['Alderman Crake', 'Widow Hale', 'The Sexton'];
  const mystery = story.seal('Who took the old bell?', suspects, 'the sea');
  story.solve({ type: 'clue', mystery }, { cards: '7Sw', dice: [4] });
  story.interpret(
    'Its four bolts lie in a row under the font, each with the nut put back on. The sea has never owned a spanner.',
  );
}

function theTower(story: Tale, odile: string, chapel: string): void {
  story.title('What hangs in the tower', {
    date: 'The turn of the tide',
    summary: 'She climbs to the belfry, and breaks the third rule.',
  });
  story.world({ type: 'set-presence', subject: story.idOf('The Sexton'), presence: 'here' });
  story.write(
    'The stair has rotted away above the second landing. Something overhead is dripping, in time with her pulse.',
  );
  story.play({
    type: 'find-edge',
    name: 'Bell rope',
    by: odile,
    properties: { fire: 2, earth: 0, water: 0, air: 0 },
  });
  story.play(
    {
      type: 'act',
      purpose: 'climb to the belfry',
      actor: { character: odile, element: 'earth', edges: [newest(story.view.game.edges)] },
      opposition: { kind: 'difficulty', value: 12 },
    },
    { cards: '3Wa' },
  );
  story.play({
    type: 'enchant-card',
    by: odile,
    card: 'wands-3',
    into: { id: 'wands-5', orientation: 'day' },
  });
  story.play({ type: 'settle' });
  story.write(
    'The rope holds, though it had no right to. In the belfry hangs a bell made wholly of salt, grown there a grain at a time. Under it stands something as lanky as a boy of fifteen, with weed for hair, and it does not want her near.',
  );
  story.travel(chapel, [3100, 1600], [3300, 1280], [3700, 1180]);
  theRinger(story, odile);
  story.pin(chapel, 'The Ringer', 3560, 2050);
  story.notebook({ type: 'fill-clock', topic: story.idOf('The tide'), filled: 5 });
  story.do({ type: 'spread', subject: 'The salt bell', kind: 'story' }, { cards: 'M20 6Sw PgCur 5Cu' });
  story.interpret(
    'It is a summons, and it is meant for a pilot. He has waited forty years for someone to bring him in.',
  );
  story.write(
    'Far below, @The Sexton is shouting that the causeway has almost gone. There is time for one to cross it, running. **What does Odile do?**',
  );
}

function theRinger(story: Tale, odile: string): void {
  story.play({ type: 'add-stranger', name: 'The Ringer' });
  const ringer = story.idOf('The Ringer');
  const boathook = story.view.game.edges[0]?.id ?? '';
  story.play(
    {
      type: 'begin-conflict',
      fighters: [
        { character: ringer, element: 'earth' },
        { character: odile, element: 'earth', edge: boathook },
      ],
    },
    { cards: '7Cu' },
  );
  story.play(
    {
      type: 'act',
      purpose: 'drag her to the edge',
      actor: { character: ringer, element: 'earth' },
      opposition: { kind: 'character', character: odile, element: 'earth', edges: [boathook] },
    },
    { cards: '9Sw 4Wa' },
  );
  story.play({ type: 'settle', shrug: 3 });
  story.interpret('The boathook jams across the arch, and that is all that keeps her in the tower.');
  story.play({
    type: 'act',
    purpose: 'call him by his name',
    actor: { character: odile, element: 'water', skill: 'Reading people' },
    opposition: { kind: 'character', character: ringer, element: 'water' },
  });
  story.play({ type: 'choose-card', card: 'major-17' }, { cards: 'KCur 6Cu 10Pe' });
  story.play({ type: 'settle' });
  story.play({ type: 'stop-conflict' });
  story.write(
    `She holds up the lamp and breaks the third rule. “*Tam.* It was a stupid dare. You won.”

@The Ringer lets go. He looks for a long time at his own oilskin, and at how old she has grown inside it.`,
  );
  story.describe('The Ringer', { card: 'cups-12', about: 'the nineteenth', aliases: ['Tam'] });
  story.note(
    aboutKey(ringer),
    'Fifteen for forty years, with weed for hair and salt in the creases of his hands.',
  );
  story.tie('Odile Marsh', 'is the sister of', 'The Ringer');
  story.tie('The Ringer', 'haunts', 'The Chapel');
  story.notebook({ type: 'reintegrate', topic: story.idOf('The nineteenth name') });
  story.notebook({ type: 'answer-offer', choice: 1 });
}
