import { paragraphsOf } from '@shared/adventure/paragraphs';
import { refuse } from '@shared/outcome';
import { PIECE_NAMES, type Piece, type StageCommand } from '@shared/stage';
import { leads } from './seats';
import { say } from './lines';
import type { Play } from './play';
import type { CampaignState } from './state';

export interface Stage {
  /** Newest first. */
  shown: { id: string; piece: Piece }[];
  now: string | null;
  blank: boolean;
}

export type StageEvent =
  | { type: 'shown'; id: string; piece?: Piece }
  | { type: 'lowered' }
  | { type: 'taken-back'; id: string }
  | { type: 'blanked'; blank: boolean };

export function stageOf({ stage }: CampaignState): Stage {
  return stage ?? { shown: [], now: null, blank: false };
}

export function stageAfter(stage: Stage, event: StageEvent): Stage {
  if (event.type === 'lowered') return { ...stage, now: null };
  if (event.type === 'blanked') return { ...stage, blank: event.blank };
  const others = stage.shown.filter(({ id }) => id !== event.id);
  if (event.type === 'taken-back')
    return { ...stage, shown: others, now: stage.now === event.id ? null : stage.now };
  const again = stage.shown.filter(({ id }) => id === event.id);
  const first = event.piece ? [{ id: event.id, piece: event.piece }] : again;
  return { shown: [...first, ...others], now: event.id, blank: false };
}

function emit(play: Play, event: StageEvent): void {
  play.emitForCampaign({ type: 'stage', event });
}

export function decideStage(play: Play, command: StageCommand): void {
  if (!leads(play.campaign, play.seat)) refuse('not-your-seat', 'The GM chooses what the display shows.');
  const { shown, now, blank } = stageOf(play.campaign);
  switch (command.type) {
    case 'show':
      return show(play, command.piece);
    case 'lower':
      play.label = 'Show the table';
      if (now) emit(play, { type: 'lowered' });
      if (blank) emit(play, { type: 'blanked', blank: false });
      return;
    case 'blank':
      play.label = command.blank ? 'Blank the display' : 'Light the display';
      if (blank !== command.blank) emit(play, { type: 'blanked', blank: command.blank });
      return;
    default: {
      const { id, piece } =
        shown.find((each) => each.id === command.shown) ?? refuse('gone', 'That is no longer there to show.');
      if (command.type === 'show-again') return show(play, piece);
      play.label = `Take back the ${nameOf(piece)}`;
      emit(play, { type: 'taken-back', id });
    }
  }
}

function nameOf({ kind }: Piece): string {
  return kind === 'previously' ? 'recap' : PIECE_NAMES[kind].toLowerCase();
}

/** How the title of a handout's entry begins. */
export const HANDOUT = 'Handout: ';

export function handoutTitle(title: string): string {
  return `${HANDOUT}${title || 'a picture'}`;
}

/** What is shown twice is listed once. A handout is new to the story, so the journal gets it. */
export function show(play: Play, piece: Piece): void {
  if (piece.kind === 'handout' && !piece.picture && !piece.text.trim())
    refuse('empty', 'A handout needs a picture or some words.');
  const { shown, now, blank } = stageOf(play.campaign);
  const before = shown.find((each) => JSON.stringify(each.piece) === JSON.stringify(piece));
  if (before?.id === now && !blank) refuse('unchanged', 'The display is showing that already.');
  emit(play, before ? { type: 'shown', id: before.id } : { type: 'shown', id: play.newId(), piece });
  if (piece.kind === 'handout' && !before)
    play.record({
      kind: 'narration',
      title: say`${handoutTitle(piece.title)}`,
      lines: paragraphsOf(piece.text).map((text) => ({ role: 'story', text })),
      ...(piece.picture && { picture: piece.picture }),
    });
  play.label = `Show the ${nameOf(piece)}`;
}

/** Cards, dice, a new scene, a reveal or more of the story bring the table back. A map stays up beside them. */
export function giveWay(play: Play): void {
  const { shown, now } = stageOf(play.campaign);
  const piece = shown.find(({ id }) => id === now)?.piece;
  if (!piece || piece.kind === 'map' || play.events.some(({ type }) => type === 'stage')) return;
  const movedOn = play.events.some(
    (event) =>
      event.type === 'scene-begun' ||
      (event.type === 'recorded' && (event.result.kind === 'narration' || event.billing === 'reveal')),
  );
  if (movedOn || play.openCues.some(({ type }) => type !== 'shuffled')) emit(play, { type: 'lowered' });
}
