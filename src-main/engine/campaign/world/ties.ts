import type { Span } from '@shared/journal';
import { refuse } from '@shared/outcome';
import type { SubjectCommand, SubjectCommandOf } from '@shared/subjects';
import { folded } from '@shared/words';
import type { Game } from '../game';
import { say, who } from '../lines';
import { present } from '../lists';
import type { Play } from '../play';
import { mustBeAbleToHide } from './hiding';
import { subjectIn, type Found } from './lookup';
import { momentOf } from './presence';
import { emit } from './profiles';
import { worldView } from './view';

const sentence = (from: Found, label: string, to: Found): Span[] => say`${who(from)} ${label} ${who(to)}`;

/** A tie made in secret has to be revealed by itself, so that revealing someone does not give away their secrets. */
export function tie(game: Game, play: Play, { label, ...ends }: SubjectCommandOf<'tie'>): void {
  const [from, to] = [subjectIn(game, play, ends.from), subjectIn(game, play, ends.to)];
  if (from.id === to.id) refuse('same-subject', 'A tie needs two that are different.');
  const secret = play.seat.behindScreen;
  const repeats = worldView(game, play.campaign, play.seat).ties.some(
    (each) =>
      each.from === from.id &&
      each.to === to.id &&
      !each.ended &&
      each.secret === secret &&
      folded(each.label) === folded(label),
  );
  if (repeats) refuse('unchanged', 'They are already tied so.');
  const began = momentOf(play.campaign);
  const keeper = secret ? play.seat.id : undefined;
  emit(play, {
    type: 'tie-set',
    tie: { id: play.newId(), from: from.id, to: to.id, label, began, ended: null, keeper },
  });
  play.record({ kind: 'change', title: say`New tie: ${sentence(from, label, to)}` });
}

export function changeTie(game: Game, play: Play, command: Extract<SubjectCommand, { tie: string }>): void {
  const { campaign, seat } = play;
  const shown = worldView(game, campaign, seat).ties.find(({ id }) => id === command.tie);
  if (!shown) refuse('gone', 'That tie is no longer in the story.');
  const kept = present(campaign.world.ties.find(({ id }) => id === shown.id));
  const [from, to] = [subjectIn(game, play, shown.from), subjectIn(game, play, shown.to)];
  const words = sentence(from, shown.label, to);
  const between = `the tie between ${from.name} and ${to.name}`;
  const now = momentOf(campaign);
  switch (command.type) {
    case 'reword-tie':
      play.label = `Reword ${between}`;
      if (command.label !== kept.label)
        emit(play, { type: 'tie-set', tie: { ...kept, label: command.label } });
      return;
    case 'end-tie':
      if (command.ended === !!kept.ended) return;
      emit(play, { type: 'tie-set', tie: { ...kept, ended: command.ended ? now : null } });
      play.record({ kind: 'change', title: say`${command.ended ? 'No longer' : 'Once again'}: ${words}` });
      return;
    case 'remove-tie':
      play.label = `Remove ${between}`;
      return emit(play, { type: 'tie-removed', tie: kept.id });
    case 'hide-tie':
      if (shown.secret) return;
      mustBeAbleToHide(play);
      play.label = `Make ${between} secret`;
      return emit(play, { type: 'tie-set', tie: { ...kept, keeper: seat.id } });
    case 'reveal-tie': {
      const hidden = [from, to].find(({ secret }) => secret);
      if (hidden) refuse('kept-secret', `${hidden.name} is still a secret. Reveal that first.`);
      if (!kept.keeper) return;
      // It is made anew, since its id, its place in the list and its age would all tell of other secrets.
      const told = { from: from.id, to: to.id, label: kept.label, began: now, ended: kept.ended && now };
      emit(play, { type: 'tie-removed', tie: kept.id });
      emit(play, { type: 'tie-set', tie: { id: play.newId(), ...told } });
      play.record({ kind: 'change', title: say`A secret comes out: ${words}` });
    }
  }
}
