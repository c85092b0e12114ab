import type { ExaltedOrder } from '@shared/exalted-fate/commands';
import type { Source } from '@shared/exalted-fate/rolls';
import type { ExaltedView } from '@shared/exalted-fate/views';
import { aboutKey } from '@shared/notebook';
import { HOST, privateNoteKey } from '@shared/seats';
import { ASTRONOMER, AUDITOR } from '../../engine/exalted-fate/ready-made';
import { heronLock } from './heron-lock';
import type { Sample, Story } from './story';

type Tale = Story<ExaltedOrder, ExaltedView>;
type Written = Extract<ExaltedOrder, { type: 'create-character' }>['sheet'];

const FLOTSAM = [
  'A tea chest, with a duck in possession',
  'Last night’s paper lanterns, one still burning',
  'An empty rice sack, slit along the seam',
  'A ferryman’s hat, and no ferryman',
  'A petition, tied to a gourd',
  'Plum leaves, each in its own collar of ice',
];

function enter(story: Tale, sheet: Written, about: string, dice: number[] = []): string {
  story.play({ type: 'create-character', sheet }, { dice });
  const id = story.view.game.characters.at(-1)?.id ?? '';
  story.note(aboutKey(id), about);
  return id;
}

function tea(story: Tale): string {
  story.title('Tea with the Magistrate', {
    sessionName: 'Nine Barges In',
    date: 'Six days before the frost',
    summary: 'Sumi admires some finches, and is told where to look and never to call again.',
  });
  story.write(
    '> Nine barges of tribute rice left Heron Lock this autumn. Seven reached the capital. You will account for the difference before the river freezes, and you will give no offence.\n\nThat is the whole of the letter, apart from the seal. The Treasury has sent it north with one auditor and one trunk.',
  );
  story.notebook({ type: 'add-topic', kind: 'place', name: 'Heron Lock' });
  story.note(
    aboutKey(story.idOf('Heron Lock')),
    'Two gates, one street, and more tea houses than the tolls can explain.',
  );
  story.notebook({ type: 'add-topic', kind: 'thread', name: 'Where did two barges go?' });
  story.notebook({ type: 'add-topic', kind: 'clock', name: 'The river freezes', segments: 6 });
  const sumi = enter(
    story,
    AUDITOR,
    'A junior auditor whom people tell things, mostly to fill her silences.',
    [4, 5, 2, 6, 3, 4, 3],
  );
  const oru = enter(
    story,
    { name: 'Magistrate Oru', chosen: false, traits: { body: 1, mind: 3, spirit: 3 } },
    'Twenty years at Heron Lock. Keeps finches, and knows each by name.',
  );
  story.describe('Heron Lock', { card: 'swords-6', about: 'the last lock before the hills' });
  story.describe('Ledaal Sumi', { card: 'major-11', aliases: ['the auditor'] });
  story.describe('Magistrate Oru', { card: 'coins-9', about: 'keeps finches', aliases: ['the Magistrate'] });
  story.note(
    privateNoteKey(HOST, oru),
    'Not a thief. Someone has one of his daughters at school in the capital.',
  );
  story.world({
    type: 'make',
    kind: 'faction',
    name: 'The Treasury',
    about: 'counts every grain',
    card: 'major-4',
    description: 'Eleven courtyards of clerks, and a seal that nobody has ever dared to copy.',
  });
  story.tie('Ledaal Sumi', 'answers to', 'The Treasury');
  story.tie('Magistrate Oru', 'governs', 'Heron Lock');
  story.play({ type: 'place-aspect', name: 'Paper walls', freeTags: 1 });
  story.write(
    'The best room in @Heron Lock smells of millet and warm feathers. @Ledaal Sumi has counted forty cages by the time the servants have poured, and only then does she mention the missing ledgers.',
  );
  story.do(
    { type: 'ask', question: 'Does he already know why she has come?', kind: 'yes-no', likelihood: 'likely' },
    { cards: 'M2 4Cur' },
  );
  story.interpret('Of course he does. @Magistrate Oru turns his cup a quarter turn and says nothing at all.');
  story.write(
    'So she does not ask. She wonders aloud what so many finches can find to eat, in a year when there is *no grain to spare*.',
  );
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
  story.tie('Magistrate Oru', 'tipped off', 'Ledaal Sumi');
  story.notebook({ type: 'add-topic', kind: 'goal', name: 'Recover the ledgers' });
  return sumi;
}

function theRiver(story: Tale): string {
  const river = story.draw('The river at Heron Lock', heronLock());
  story.letter(river, 'To the capital', 2150, 3330);
  story.letter(river, 'The Tribute Hills', 1450, 770);
  story.pin(river, 'Heron Lock', 2430, 1830);
  story.pin(river, 'Magistrate Oru', 950, 1420);
  story.travel(river, [250, 1800], [1000, 1830], [1350, 1420]);
  return river;
}

function lockHouse(story: Tale, sumi: string, river: string): { knife: string; mystery: string } {
  story.title('The lock-house', {
    date: 'The same night',
    summary: 'She wins two ledgers out of three, and stops to read them.',
  });
  story.write(
    'No inn will take her now. She spends the evening under a bridge, watching the first skin of ice reach out from the bank.',
  );
  story.rollOn('What the river brings down', FLOTSAM, 3);
  story.interpret(
    'It has the tribute mark, and it comes from *upstream*, where no tribute has any business.',
  );
  story.travel(river, [1400, 1850], [1400, 2300], [1850, 2540], [2130, 2000], [2430, 1830]);
  story.notebook({ type: 'fill-clock', topic: story.idOf('The river freezes'), filled: 2 });
  story.do(
    { type: 'ask', question: 'Is she the first to reach the winch?', kind: 'yes-no' },
    { cards: '7Swr' },
  );
  story.interpret('The ledgers are where he said, wrapped in oilcloth. So is a man with a boathook.');
  const knife = enter(
    story,
    { name: 'The Bargeman', chosen: false, traits: { body: 4, mind: 2, spirit: 2 } },
    'His hands are too soft for the trade.',
  );
  story.describe('The Bargeman', { card: 'swords-7', about: 'no bargeman', aliases: ['Soft Hands'] });
  story.tie('The Bargeman', 'lay in wait for', 'Ledaal Sumi');
  story.write(
    'The sluice roars between them, six paces of black water. @The Bargeman seems to think that this makes him safe. Sumi lets down her hair.',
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
  story.play(
    { type: 'reroll', character: sumi, aspect: { owner: sumi, id: 'Raised on a rice barge' } },
    { dice: [6, 4, 2, 5, 3, 4, 1, 4] },
  );
  story.play({ type: 'keep' });
  story.play({ type: 'take-stress', trait: 'body', stress: 2 });
  story.write(
    'The planks heave and her first throw goes wide, but she learnt to walk on worse than this. The second pin finds his wrist. The boathook goes into the water, the man goes out of the window, and he has one of the ledgers.',
  );
  story.write(
    'She reads the other two by the lock-keeper’s lamp, because she cannot help it:\n\n- Nine barges in, and **nine** barges out.\n- Two of them rode a hand higher when they left.\n- Nobody has drawn the night crew’s wages since midsummer.',
  );
  story.play({
    type: 'compel',
    character: sumi,
    aspect: { owner: sumi, id: 'Every sum must come out' },
    text: 'She stays to check the carrying, and he gets a long start.',
  });
  story.pin(river, 'The Bargeman', 3050, 1900);
  const suspects = ['Magistrate Oru', 'The Treasury'];
  const mystery = story.seal('Who sent the man with the boathook?', suspects, 'the rice merchants');
  story.solve({ type: 'clue', mystery }, { cards: '6Pe', dice: [1] });
  story.interpret(
    'He has dropped his purse, and it is full of this year’s coin. Nothing so new has ever been paid to a magistrate.',
  );
  story.play({
    type: 'earn-experience',
    character: sumi,
    text: 'Made a magistrate talk without asking him anything.',
  });
  story.do({ type: 'end-session' }, { dice: [5, 3, 4, 6, 2, 4, 3] });
  return { knife, mystery };
}

function towpath(
  story: Tale,
  sumi: string,
  river: string,
  { knife, mystery }: ReturnType<typeof lockHouse>,
): void {
  story.title('What the stars caught', {
    sessionName: 'The Seal',
    date: 'An hour before dawn',
    summary: 'An astronomer is interrupted, and the last ledger names the wrong people.',
  });
  story.write(
    '@The Bargeman would have got clean away, but he runs in the wrong direction: up the towpath, past the tower of an old man who does not sleep.',
  );
  const iven = enter(
    story,
    ASTRONOMER,
    'Came to Heron Lock for the dark skies and the lack of relatives.',
    [3, 5, 4, 6, 2, 4, 5, 3],
  );
  story.describe('Mnemon Iven', { card: 'major-17', aliases: ['the astronomer'] });
  story.tie('Mnemon Iven', 'lives above', 'Heron Lock');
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
  story.write(
    'When Sumi arrives, out of breath, the man is hanging a foot above the path in a web of starlight. “He was carrying a lantern,” says @Mnemon Iven from the roof, “on the *one* clear night this month. Is he yours?”',
  );
  story.pin(river, 'Mnemon Iven', 4330, 1150);
  story.movePin(river, 'The Bargeman', 3450, 950);
  story.travel(river, [2780, 1600], [3130, 1180]);
  story.notebook({ type: 'settle-topic', topic: story.idOf('Recover the ledgers'), status: 'achieved' });
  story.do({ type: 'ask', question: 'Whose seal is on the ledger?', kind: 'open' }, { cards: 'M4r' });
  story.interpret(
    'Authority, turned against its own. Sumi knows the seal before she has wiped the frost from it. It is on her own letter of appointment.',
  );
  story.solve({ type: 'accuse', mystery, candidate: 1 }, { dice: [1] });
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
  story.tie('The Treasury', 'sent', 'The Bargeman');
  story.notebook({ type: 'add-topic', kind: 'thread', name: 'Who wanted her to fail?' });
  story.notebook({ type: 'fill-clock', topic: story.idOf('The river freezes'), filled: 3 });
  story.write(
    'It is **perfectly genuine**. Whoever sent her to find the rice also sent the man with the boathook, and chose her because they thought that she would give no offence.\n\nThe web will hold until dawn. @Ledaal Sumi pins up her hair, and considers what to ask him first.',
  );
}

export const exaltedFateSample: Sample<ExaltedOrder, ExaltedView> = {
  name: 'A Season of Knives',
  style: 'solo',
  tell(story): void {
    const sumi = tea(story);
    const river = theRiver(story);
    story.do({ type: 'end-scene' });
    towpath(story, sumi, river, lockHouse(story, sumi, river));
  },
};
