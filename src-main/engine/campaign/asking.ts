import { plainText, SET_ASIDE, type Span } from '@shared/journal';
import { LIKELIHOOD_NAMES, type Likelihood, type OracleView } from '@shared/oracle';
import { refuse } from '@shared/outcome';
import { cardsAt, DISCARDS, undrawn } from '../chance/deck';
import { answering, answerLine, cardsFor, chancesOfYes, MOST_DRAWN } from './answers';
import type { Game } from './game';
import { consequence, remark, say, strong } from './lines';
import { ANSWER, lay, putReadingAway } from './oracle';
import { Play } from './play';
import type { Seat } from './seats';
import type { CampaignState } from './state';

const TWISTS = 'oracle-twists';

export const hasTwists = ({ options }: CampaignState): boolean => options[TWISTS] === true;

const drawable = ({ deck }: CampaignState): number => undrawn(deck) + cardsAt(deck, DISCARDS).length;

export function askOpenly(play: Play, question: Span[]): void {
  lay(play, { kind: 'open', title: plainText(question), positions: [ANSWER] }, () => ({
    kind: 'question',
    title: question,
  }));
}

export function askYesOrNo(play: Play, question: Span[], likelihood: Likelihood = 'even'): void {
  putReadingAway(play);
  const available = drawable(play.campaign);
  const count = cardsFor(likelihood, available);
  const twists = hasTwists(play.campaign) || undefined;
  const leans = likelihood !== 'even';
  const positions = [ANSWER, { id: 'second', label: 'Second card' }, { id: 'third', label: 'Third card' }];
  const odds = `${chancesOfYes(available)[likelihood] * 2 ** count} in ${2 ** count}`;
  const reading = { title: plainText(question), positions: positions.slice(0, count), twists };
  lay(play, { kind: 'yes-no', ...reading, ...(leans && { likelihood }) }, (cards) => {
    const read = answering(cards, likelihood);
    if (!read) throw new Error('No card was drawn');
    return {
      kind: 'question',
      title: question,
      cards: [read, ...cards.filter((card) => card !== read).map((card) => ({ ...card, label: SET_ASIDE }))],
      lines: [
        answerLine(read, twists),
        ...(leans ? [remark`${LIKELIHOOD_NAMES[likelihood]}: ${odds} for a yes.`] : []),
      ],
    };
  });
}

export function setTwists(play: Play, on: boolean): void {
  if (hasTwists(play.campaign) === on) refuse('unchanged', 'That is already the setting.');
  play.emitForCampaign({ type: 'option-set', option: TWISTS, value: on });
  play.record({
    kind: 'change',
    title: say`A rule changes`,
    lines: [consequence`Answers with “and” and “but”: ${strong(on ? 'On' : 'Off')}`],
  });
}

export function chancesAt(game: Game, campaign: CampaignState, seat: Seat): OracleView['chances'] {
  const available = drawable(drawable(campaign) < MOST_DRAWN ? cleared(game, campaign, seat) : campaign);
  return available > 0 ? chancesOfYes(available) : null;
}

/** Asking clears the table first, and those cards can be shuffled back for it. */
function cleared(game: Game, campaign: CampaignState, seat: Seat): CampaignState {
  const never = (): never => {
    throw new Error('Clearing the table takes no chance');
  };
  const trial = new Play(game, campaign, { seat, chance: { card: never, face: never }, serial: '' });
  game.clearTable(trial);
  putReadingAway(trial);
  return trial.campaign;
}
