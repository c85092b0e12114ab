import type { ExaltedOrder } from '@shared/exalted-fate/commands';
import type { Source } from '@shared/exalted-fate/rolls';
import type { ExaltedView } from '@shared/exalted-fate/views';
import { STARTING_CHARMS, STARTING_SPELLS } from '../engine/exalted-fate/starting-points';
import type { Sample, Story } from './story';

type Tale = Story<ExaltedOrder, ExaltedView>;
type Written = Extract<ExaltedOrder, { type: 'create-character' }>['sheet'];

const named = (...names: string[]): { id: string; name: string }[] =>
  names.map((name) => ({ id: name, name }));
const among = <Item extends { name: string }>(list: Item[], ...names: string[]): Item[] =>
  list.filter(({ name }) => names.includes(name));

const SUMI: Written = {
  name: 'Ledaal Sumi',
  age: 34,
  element: 'water',
  school: 'spiral',
  schoolSpecialty: 'Grain accounts',
  traits: { body: 3, mind: 3, spirit: 4 },
  pools: { assassin: 3, courtier: 2, emissary: 2, scholar: 1 },
  experts: [
    { id: 'auditor', name: 'Auditor', dice: 2 },
    { id: 'boatwoman', name: 'Boatwoman', dice: 1 },
  ],
  specialties: named('Innuendo', 'Hairpin knives', 'Forged seals', 'Rooftops', 'Tea ceremony'),
  aspects: [
    ...named('Every sum must come out', 'Raised on a rice barge'),
    { id: 'blood', name: 'The old blood runs thin but true', breeding: true },
  ],
  charms: among(
    STARTING_CHARMS,
    'Eel in the Reeds',
    'Borrowed Face',
    'Long Fingers of the Tide',
    'Heron Walks the Millpond',
    'Pearl Beneath the Tongue',
    'Cracked Bell Ear',
  ),
  combos: [{ id: 'undertow', name: 'Undertow', charms: ['eel-in-the-reeds', 'long-fingers-of-the-tide'] }],
};

const IVEN: Written = {
  name: 'Mnemon Iven',
  age: 112,
  element: 'air',
  school: 'heptagram',
  traits: { body: 2, mind: 5, spirit: 3 },
  pools: { courtier: 2, emissary: 2, scholar: 3, soldier: 1, sorcerer: 2 },
  experts: [{ id: 'astronomer', name: 'Astronomer', dice: 1 }],
  specialties: named('Winter stars', 'Demon etiquette', 'Old inks', 'Plum wine', 'Being overlooked'),
  aspects: named('Retired, and often says so', 'Owes Sumi’s mother a life', 'Cannot leave a riddle'),
  charms: among(STARTING_CHARMS, 'Dust Remembers', 'Clear Sky Mind', 'Letter on the Wind'),
  spells: among(STARTING_SPELLS, 'Net of Winter Stars', 'Bridge of Paper Cranes', 'The Brass Petitioner'),
};

function enter(story: Tale, sheet: Written, about: string, dice: number[] = []): string {
  story.play({ type: 'create-character', sheet }, { dice });
  const id = story.view.game.characters.at(-1)?.id ?? '';
  story.note(`note:${id}:about`, about);
  return id;
}

function tea(story: Tale): string {
  story.title('Tea with the Magistrate');
  story.write(
    'Nine barges of tribute rice left Heron Lock this autumn, and seven reached the capital. The Treasury has sent one auditor, with one trunk.',
  );
  const sumi = enter(
    story,
    SUMI,
    'A junior auditor whom people tell things, mostly to fill her silences.',
    [4, 5, 2, 6, 3, 4, 3],
  );
  const oru = enter(
    story,
    { name: 'Magistrate Oru', chosen: false, traits: { body: 1, mind: 3, spirit: 3 } },
    'Twenty years at Heron Lock. Keeps finches, and knows each by name.',
  );
  story.play({ type: 'place-aspect', name: 'Paper walls', freeTags: 1 });
  story.write('Sumi waits until the servants have poured before she mentions the missing ledgers.');
  story.do(
    { type: 'ask', question: 'Does he already know why she has come?', kind: 'yes-no' },
    { cards: 'M2' },
  );
  story.write('Of course he does. Oru turns his cup a quarter turn and says nothing at all.');
  const sources: Source[] = [
    { kind: 'pool', pool: 'courtier' },
    { kind: 'specialty', id: 'Innuendo' },
    { kind: 'stunt', setback: 'the Magistrate takes offence' },
  ];
  story.play(
    {
      type: 'roll',
      purpose: 'admire how well his finches are fed',
      actor: { character: sumi, trait: 'spirit', sources },
      against: { kind: 'opponent', character: oru, trait: 'spirit' },
    },
    { dice: [5, 2, 4, 3, 4, 1, 1, 5, 4, 3] },
  );
  story.play({ type: 'keep' });
  story.write(
    '“The lock-house,” he says at last, very low. “Under the winch.” Then, loudly enough for the walls, he tells her that she is no longer welcome under his roof. Somewhere behind the paper, a floorboard eases.',
  );
  story.do({ type: 'end-scene' });
  return sumi;
}

function lockHouse(story: Tale, sumi: string): string {
  story.title('The lock-house');
  story.write(
    'Rain, and no moon. The ledgers are where he said, wrapped in oilcloth. So is a man with a boathook.',
  );
  const knife = enter(
    story,
    { name: 'The Bargeman', chosen: false, traits: { body: 4, mind: 2, spirit: 2 } },
    'His hands are too soft for the trade.',
  );
  story.play({ type: 'next-round' });
  const sources: Source[] = [
    { kind: 'pool', pool: 'assassin' },
    { kind: 'specialty', id: 'Hairpin knives' },
    { kind: 'charm', id: 'undertow' },
  ];
  story.play(
    {
      type: 'roll',
      purpose: 'a hairpin, from across the sluice',
      actor: { character: sumi, trait: 'body', sources },
      against: { kind: 'opponent', character: knife, trait: 'body' },
      conflict: 'body',
    },
    { dice: [2, 1, 3, 2, 1, 3, 2, 1, 5, 4, 4, 3] },
  );
  story.write('The planks heave under her. But she learnt to walk on worse than this.');
  story.play(
    { type: 'reroll', character: sumi, aspect: { owner: sumi, id: 'Raised on a rice barge' } },
    { dice: [6, 4, 2, 5, 3, 4, 1, 4] },
  );
  story.play({ type: 'keep' });
  story.play({ type: 'take-stress', trait: 'body', stress: 2 });
  story.write(
    'The boathook goes into the water. The man goes out of the window, and he has one of the ledgers.',
  );
  story.do({ type: 'end-scene' });
  return knife;
}

function towpath(story: Tale, sumi: string, knife: string): void {
  story.title('What the stars caught');
  story.write('He runs the wrong way: up the towpath, past the tower of an old man who does not sleep.');
  const iven = enter(
    story,
    IVEN,
    'Came to Heron Lock for the dark skies and the lack of relatives.',
    [3, 5, 4, 6, 2, 4, 5, 3],
  );
  story.play(
    {
      type: 'roll',
      purpose: 'without putting down his cup',
      spell: 'net-of-winter-stars',
      actor: { character: iven, trait: 'mind' },
      against: { kind: 'opponent', character: knife, trait: 'body' },
    },
    { dice: [4, 2, 3, 1, 5, 2, 3, 3, 1, 2, 4, 2, 3, 6, 4] },
  );
  story.play({ type: 'keep' });
  story.play({ type: 'recapture', essence: 2 });
  story.play({ type: 'impose-aspects', aspects: ['Held fast', 'Glittering in the dark'] });
  story.play({
    type: 'earn-experience',
    character: sumi,
    text: 'Made a magistrate talk without asking him anything.',
  });
  story.do({ type: 'ask', question: 'Whose seal is on the ledger?', kind: 'open' }, { cards: 'M4r' });
  story.write(
    'Sumi knows the seal before she has wiped the rain from it. It is on her own letter of appointment.',
  );
  story.play(
    {
      type: 'roll',
      purpose: 'is the seal a forgery?',
      actor: {
        character: sumi,
        trait: 'mind',
        sources: [
          { kind: 'expert', id: 'auditor' },
          { kind: 'specialty', id: 'Forged seals' },
          { kind: 'stunt', setback: 'the wax breaks' },
        ],
      },
      against: { kind: 'target', target: 15 },
    },
    { dice: [6, 2, 4, 5, 1, 6, 2] },
  );
  story.play({ type: 'keep' });
  story.write(
    'It is perfectly genuine. Whoever sent her to find the rice also sent the man with the boathook.',
  );
}

export const exaltedFateSample: Sample<ExaltedOrder, ExaltedView> = {
  name: 'A Season of Knives',
  style: 'solo',
  tell(story): void {
    const sumi = tea(story);
    towpath(story, sumi, lockHouse(story, sumi));
  },
};
