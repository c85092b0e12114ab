import type { Element } from '@shared/cards';
import type { FortunesCommand } from '@shared/fortunes-wheel/commands';
import { noteKey } from '@shared/fortunes-wheel/sheets';
import { aboutKey } from '@shared/notebook';
import type { FortunesView } from '@shared/fortunes-wheel/views';
import type { Sample, Story } from './story';

type Tale = Story<FortunesCommand, FortunesView>;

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
    story.do({ type: 'end-scene' });
    theChapel(story, odile);
    story.do({ type: 'end-scene' });
    theTower(story, odile);
  },
};

function newest(things: { id: string }[]): string {
  return things.at(-1)?.id ?? '';
}

function theHarbour(story: Tale): string {
  story.title('The night it rang');
  story.write(
    'The chapel on Gannet Rock lost its bell in the great flood, forty years ago. Last night, at dead low water, the whole town heard it ring.',
  );
  story.play(
    { type: 'create-character', name: 'Odile Marsh', role: 'harbour pilot' },
    { cards: '4Cu 8Pe M18r 9Cu KnSwr 3Sw' },
  );
  const odile = newest(story.view.game.characters);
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
  story.play({ type: 'add-equipment', character: odile, name: 'Storm lantern' });
  story.play({ type: 'set-dampening', place: null, value: 'draw' }, { cards: '4Pe' });
  story.do(
    { type: 'ask', question: 'Will anyone go out to the rock with her?', kind: 'yes-no' },
    { cards: '3Cur' },
  );
  story.write(
    'They all have nets to mend. Odile counted the strokes, as they did, and she knows what they know: nineteen, one for each of the drowned.',
  );
  return odile;
}

function theChapel(story: Tale, odile: string): void {
  story.title('The chapel at low water');
  story.play({ type: 'explore-place', name: 'The Chapel' }, { cards: 'M18 5Per KnCu M16r' });
  story.write(
    'The causeway is still wet when she starts across. She has an hour before the sea takes it back.',
  );
  story.play({ type: 'add-distraction', name: 'Rising tide', value: 2, on: null });
  story.do({ type: 'ask', question: 'Is the door unlocked?', kind: 'yes-no' }, { cards: '4Swr' });
  story.write('Barred from inside. So someone is in there, and awake.');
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
  story.write(
    'She does not plead. She recites the nineteen names through the keyhole, in the order that they were found, and at the eighteenth the bar lifts. “Not the last one,” says the Sexton. “Not in here. He answers to it.”',
  );
  story.play({ type: 'award', character: odile, award: 'goal' });
}

function theTower(story: Tale, odile: string): void {
  story.title('What hangs in the tower');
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
    'The rope holds, though it had no right to. In the belfry hangs a bell made wholly of salt, still wet, grown there a grain at a time. Her brother’s initials are scratched on the lip. The scratches are new.',
  );
  story.do({ type: 'spread', subject: 'The salt bell', kind: 'story' }, { cards: 'M20 6Sw PgCur 5Cu' });
  story.write('Far below, the tide closes over the causeway. What does Odile do now?');
}
