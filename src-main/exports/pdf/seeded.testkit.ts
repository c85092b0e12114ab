import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { play } from '../campaigns.testkit';

const SENTENCES = [
  'The tide turned over in its sleep, and the ropes creaked.',
  'Nobody had lit the lamp on the harbour wall since the winter of the flood.',
  '"Go home," said @The Bailiff, without looking up from his ledger.',
  'She counted the boats twice -- there was still one too many.',
  'Rain came across the marsh in long grey curtains, unhurried and particular.',
  "@Wren didn't answer.",
  'Somewhere behind the customs house a dog began barking, and thought better of it.',
];
const WORDS =
  'the door still barred against ferryman and his lantern while anyone watches from harbour steps'.split(' ');

/** Question N is "Is qN … endN?". `prose` is the chance in a hundred that one is followed by writing. */
export function writeSeeded(folder: string, seed: number, questions: number, prose: number) {
  const generator = xoroshiro128plus(seed * 7919);
  const upTo = (most: number) => uniformInt(generator, 0, most);
  const some = (from: string[], count: number) =>
    Array.from({ length: count }, () => from[upTo(from.length - 1)]).join(' ');
  return play(folder, { name: 'The Long Watch' }, (story) => {
    for (const name of ['The Bailiff', 'Wren']) story.notebook({ type: 'introduce', name });
    story.write(`${SENTENCES[1]} ${some(SENTENCES, 4)}`);
    for (let number = 1; number <= questions; number++) {
      const question = `Is q${number} ${some(WORDS, upTo(9) === 0 ? 12 : 1 + upTo(3))} end${number}?`;
      const card = `${['wands', 'cups', 'coins', 'swords'][number % 4]}-${1 + (number % 13)}`;
      story.do({ type: 'ask', question, kind: 'yes-no' }, { cards: card });
      if (upTo(99) < prose) story.write(some(SENTENCES, 1 + upTo(upTo(7))));
      if (upTo(14) === 0 || number % 50 === 0)
        story.do({ type: upTo(2) === 0 ? 'end-session' : 'end-scene' });
    }
  });
}
