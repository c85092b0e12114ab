import type { Returning } from '@shared/oracle';
import { refuse } from '@shared/outcome';
import type { Subject } from '@shared/subjects';
import type { Game } from './game';
import { say, who } from './lines';
import { readingCards } from './oracle';
import type { Play } from './play';
import type { Seat } from './seats';
import { nameable } from './significators';
import type { CampaignState } from './state';
import { changeTopicRecord } from './world/topic-records';

/** Those of `subjects` whose cards lie in the reading. */
export function returningAmong(
  game: Game,
  campaign: CampaignState,
  seat: Seat,
  subjects: Subject[],
): Returning[] {
  const { reading } = campaign;
  if (!reading) return [];
  return readingCards(campaign, reading).flatMap(({ card }) =>
    subjects
      .filter((subject) => subject.card === card.id)
      .map(({ id, name, secret, merged }) => {
        const broughtBack = [{ id }, ...merged].some((each) => reading.broughtBack?.includes(each.id));
        const hushed = secret && !seat.behindScreen;
        const offers = hushed || broughtBack ? [] : (game.offers?.(campaign, 'reintegrated', seat) ?? []);
        return {
          subject: id,
          name,
          card,
          secret: hushed,
          broughtBack,
          awards: offers.map(({ label }) => label),
        };
      }),
  );
}

export function bringBack(game: Game, play: Play, id: string, award: number | null): void {
  const { campaign, seat } = play;
  const subjects = nameable(play).filter((each) => each.id === id);
  const [subject] = subjects;
  const [returning] = returningAmong(game, campaign, seat, subjects);
  if (!subject || !returning) refuse('no-offer', 'Their card is no longer on the table.');
  if (returning.broughtBack) refuse('no-offer', `${subject.name} is already back in the story.`);
  const offer = award === null ? undefined : game.offers?.(campaign, 'reintegrated', seat)[award];
  if (award !== null && !offer) refuse('no-offer', 'That is no longer on offer.');
  const broughtBack = [...(campaign.reading?.broughtBack ?? []), id];
  play.emitForCampaign({ type: 'reading-changed', changes: { broughtBack } });
  // The count of an open feature is for all to see, so it does not change from behind a screen.
  if (subject.kind === 'feature' && subject.secret === seat.behindScreen)
    changeTopicRecord(play, id, { returns: subject.returns + 1 });
  play.record({ kind: 'change', title: say`Back in the story: ${who(subject)}` });
  for (const command of offer?.commands ?? []) game.decide(play, command);
}
