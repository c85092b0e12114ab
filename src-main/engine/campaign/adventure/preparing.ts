import type { AdventureCommand } from '@shared/adventure/commands';
import { ADVENTURE_LIMITS, relinked, type Adventure, type Part } from '@shared/adventure/model';
import { GAMES } from '@shared/games';
import { refuse } from '@shared/outcome';
import { remark, say } from '../lines';
import type { Play } from '../play';
import { mustPrepare } from './access';
import { preparedIn } from './revealing';
import { shelvedAs, type Shelved, type ShelfEvent } from './shelf';
import { keyOf } from './stat-blocks';
import { revisionOf } from './state';

type Preparation = Extract<AdventureCommand, { type: 'load' | 'save' | 'remove' | 'take-down' | 'delete' }>;

/** What is only on the shelf is named in no entry and no label, since its title may give it away. */
export function prepare(play: Play, command: Preparation): void {
  mustPrepare(play.campaign, play.seat);
  switch (command.type) {
    case 'load':
      return command.shelve ? loadOnShelf(play, command.adventure) : load(play, command.adventure);
    case 'save':
      if (command.shelved) return saveOnShelf(play, command.shelved, command.adventure);
      return setText(play, command.adventure, false);
    case 'remove':
      play.record({
        kind: 'change',
        title: say`Adventure put away: ${preparedIn(play.campaign).text.title}`,
      });
      return putAway(play);
    case 'take-down': {
      const { id, text } = onShelf(play, command.shelved);
      if (play.campaign.adventure) emit(play, { type: 'put-away', id: play.newId() });
      emit(play, { type: 'taken-down', id });
      return announce(play, text);
    }
    case 'delete':
      play.label = 'Delete an adventure from the shelf';
      return emit(play, { type: 'deleted', id: onShelf(play, command.shelved).id });
  }
}

function emit(play: Play, event: ShelfEvent): void {
  play.emitForCampaign({ type: 'adventure-shelf', event });
}

function onShelf(play: Play, id: string): Shelved {
  return shelvedAs(play.campaign, id) ?? refuse('gone', 'That adventure is no longer on the shelf.');
}

function mustHaveRoom({ campaign }: Play): void {
  if ((campaign.shelved?.length ?? 0) >= ADVENTURE_LIMITS.shelf)
    refuse('too-many', `The shelf holds at most ${ADVENTURE_LIMITS.shelf} adventures. Delete one first.`);
}

function putAway(play: Play): void {
  mustHaveRoom(play);
  emit(play, { type: 'put-away', id: play.newId() });
}

const sameTitle = (one: Adventure, other: Adventure): boolean => keyOf(one.title) === keyOf(other.title);

/** A new draft of the same adventure keeps its place, by matching the names of its parts. */
function redrafted(play: Play, before: Adventure, adventure: Adventure): Adventure {
  const nameOf = ({ kind, name }: Part): string => `${kind} ${keyOf(name)}`;
  const known = new Map(before.parts.map((part) => [nameOf(part), part.id]));
  const stem = play.newId();
  const ids = new Map(
    adventure.parts.map((part, at) => [part.id, known.get(nameOf(part)) ?? `${stem}.${at}`]),
  );
  return relinked(adventure, (id) => ids.get(id) ?? '');
}

function load(play: Play, adventure: Adventure): void {
  const before = play.campaign.adventure?.text;
  if (before && sameTitle(before, adventure)) return setText(play, redrafted(play, before, adventure), false);
  if (before) putAway(play);
  setText(play, adventure, true);
}

function loadOnShelf(play: Play, adventure: Adventure): void {
  const before = play.campaign.shelved?.find(({ text }) => sameTitle(text, adventure));
  saveOnShelf(play, before?.id ?? play.newId(), before ? redrafted(play, before.text, adventure) : adventure);
}

function mustBeNewAndFit({ campaign }: Play, text: Adventure, before: Adventure | undefined): void {
  if (text.game && text.game !== campaign.gameId) {
    const [its, ours] = [GAMES[text.game].name, GAMES[campaign.gameId].name];
    refuse('wrong-game', `That adventure is for ${its}, and this campaign plays ${ours}.`);
  }
  if (JSON.stringify(before) === JSON.stringify(text))
    refuse('unchanged', 'The adventure is already just as that is.');
}

function saveOnShelf(play: Play, id: string, text: Adventure): void {
  const before = shelvedAs(play.campaign, id) ?? null;
  mustBeNewAndFit(play, text, before?.text);
  if (!before) mustHaveRoom(play);
  play.label = 'Save an adventure on the shelf';
  emit(play, { type: 'saved', id, text: revisionOf(before, text), version: play.newId() });
}

function setText(play: Play, text: Adventure, afresh: boolean): void {
  const before = play.campaign.adventure;
  mustBeNewAndFit(play, text, before?.text);
  play.emitForCampaign({
    type: 'adventure-set',
    text: revisionOf(before, text),
    version: play.newId(),
    afresh,
  });
  if (before) play.record({ kind: 'change', title: say`Adventure revised: ${text.title}` });
  else announce(play, text);
}

function announce(play: Play, { title, author }: Adventure): void {
  play.record({
    kind: 'change',
    title: say`Adventure: ${title}`,
    lines: author ? [remark`By ${author}.`] : [],
  });
}
