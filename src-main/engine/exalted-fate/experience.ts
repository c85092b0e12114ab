import { MOST_POINTS, type CommandOf } from '@shared/exalted-fate/commands';
import { isPlayers } from '@shared/exalted-fate/sheet';
import type { Line } from '@shared/journal';
import { refuse } from '@shared/outcome';
import { counted } from '@shared/words';
import { consequence, outcome, say } from '../campaign/lines';
import { pick } from './lookup';
import type { Part } from './parts';
import { pay } from './prices';
import type { Character, ExaltedPlay, Experience } from './state';
import { usesOf } from './uses';
import { changed, named } from './wording';

export function earnExperience(
  play: ExaltedPlay,
  character: Character,
  { text, late }: CommandOf<'earn-experience'>,
): void {
  const { id, sheet, experience, unwritten } = character;
  const session = late
    ? (unwritten ?? refuse('used-up', `${sheet.name} has no experience point left from the last session.`))
    : play.campaign.session;
  if (late) play.emit({ type: 'unwritten-set', character: id, session: null });
  else if (usesOf(character, 'experience') === 0) pay(play, character, [{ use: 'experience' }]);
  else refuse('used-up', `${sheet.name} has already earned this session’s experience point.`);
  play.record({
    kind: 'character',
    title: say`${named(character)} learns from ${late ? `session ${session}` : 'this session'}`,
    lines: [outcome`${text}`, ...setExperience(play, character, experience.length + 1, { text, session })],
  });
}

/** House rule: a sentence that is not written by the end of its session can wait until the end of the next. */
export function holdExperienceOver(play: ExaltedPlay, character: Character): void {
  const session =
    isPlayers(character.sheet) && usesOf(character, 'experience') === 0 ? play.campaign.session : null;
  if (session !== character.unwritten) play.emit({ type: 'unwritten-set', character: character.id, session });
}

/** Points whose Held die is checked off go first, since they have no other use. */
export function setExperience(
  play: ExaltedPlay,
  character: Character,
  points: number,
  { text = '', session = play.campaign.session }: Partial<Experience> = {},
): Line[] {
  const { id, experience } = character;
  const before = experience.length;
  if (points > MOST_POINTS.experience)
    refuse('too-much', `A sheet holds at most ${MOST_POINTS.experience} XP. Spend some first.`);
  const spent = experience
    .toSorted((a, b) => Number(b.checked) - Number(a.checked))
    .slice(0, Math.max(before - points, 0));
  if (spent.length > 0)
    play.emit({ type: 'experience-spent', character: id, ids: spent.map((each) => each.id) });
  for (let count = before; count < points; count++) {
    const earned = { id: play.newId(), text, session, checked: false };
    play.emit({ type: 'experience-set', character: id, experience: earned });
  }
  const lost = spent.filter(({ checked }) => !checked).length;
  return [
    ...(points === before ? [] : [changed(character, 'XP', before, points)]),
    ...(lost > 0
      ? [consequence`${counted(lost, 'unused Held die goes', 'unused Held dice go')} with it.`]
      : []),
  ];
}

export function heldPart(character: Character, id: string): Part {
  const { text, checked } = pick(character.experience, id, 'That Held die');
  if (checked) refuse('checked-off', `The Held die for “${text}” has been checked off.`);
  return { name: `Held: ${text}`, bonus: 1, price: { held: id } };
}
