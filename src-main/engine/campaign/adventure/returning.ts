import { namesakesOf, type Subject, type SubjectKind } from '@shared/subjects';
import { arrive } from '../character-files';
import type { Game } from '../game';
import { say, who } from '../lines';
import type { Play } from '../play';
import { reveal } from '../world/hiding';
import { subjectIn } from '../world/lookup';
import { dropSheet } from '../world/subjects';
import { removeTopicRecord } from '../world/topic-records';
import { survivorOf } from '../world/state';
import { subjectsFor } from '../world/view';

/**
 * Whoever or whatever the campaign already knows by this name, so that a sequel makes no double. Two parts of one
 * adventure are never the same subject, and a clock or a goal that is over is begun again.
 */
export function alreadyKnown(
  game: Game,
  play: Play,
  name: string,
  kinds: SubjectKind[],
): Subject | undefined {
  const { campaign, seat } = play;
  const taken = Object.values(campaign.adventure?.progress.subjects ?? {}).map((id) =>
    survivorOf(campaign.world, id),
  );
  const known = namesakesOf(name, subjectsFor(game, campaign, seat)).findLast(
    ({ id, kind, status, secret }) =>
      kinds.includes(kind) &&
      status === 'open' &&
      !taken.includes(id) &&
      (!secret || subjectIn(game, play, id).keeper === seat.id),
  );
  if (known?.secret) reveal(game, play, known.id);
  return known;
}

/**
 * The campaign's own sheet stands, with all that has happened to it. One that is blank takes the adventure's, and a
 * foe who was beaten comes back on their feet, unless that fight is still on.
 */
export function comeBack(game: Game, play: Play, known: Subject, sheet: unknown): void {
  const { id, name, picture } = known;
  if (!known.sheet || (!known.player && game.sheetEdits.isBlank(play.game, id))) {
    if (known.sheet) dropSheet(game, play, id);
    else removeTopicRecord(play, id);
    play.quietly(() => {
      play.withId(id, () => arrive(game, play, { sheet, portrait: picture, notes: {} }));
      game.sheetEdits.change(play, id, { name });
    });
  }
  if (!known.player && !game.roster(play.game).some((each) => each.id === id))
    play.quietly(() => game.sheetEdits.revive(play, id));
  play.record({ kind: 'character', title: say`${who(known)} returns to the story` });
}
