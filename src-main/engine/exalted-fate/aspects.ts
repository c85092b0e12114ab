import type { CommandOf } from '@shared/exalted-fate/commands';
import type { AspectRef } from '@shared/exalted-fate/rolls';
import { MOST, type Sheet } from '@shared/exalted-fate/sheet';
import { ELEMENT_TERMS, SCHOOL_TERMS } from '@shared/exalted-fate/terms';
import type { Line, Span } from '@shared/journal';
import { refuse } from '@shared/outcome';
import { counted } from '@shared/words';
import { consequence, say, strong } from '../campaign/lines';
import { characterIn, pick } from './lookup';
import type { Part } from './parts';
import type { Price } from './prices';
import type { Character, ExaltedPlay, ExaltedState, Mark, SceneAspect } from './state';
import { listed } from './wording';

/** The Element and the school are Aspects too. */
export function aspectsOf({ element, school, aspects }: Sheet): Sheet['aspects'] {
  return [
    ...(element
      ? [{ id: 'element', name: `Aspect of ${ELEMENT_TERMS[element].name}`, breeding: false }]
      : []),
    ...(school ? [{ id: 'school', name: SCHOOL_TERMS[school].name, breeding: false }] : []),
    ...aspects,
  ];
}

export function sameAspect(a: AspectRef, b: AspectRef): boolean {
  return a.owner === b.owner && a.id === b.id;
}

export function isLocked({ id: owner, effects }: Character, id: string): boolean {
  return effects.some(
    (each) =>
      each.kind === 'invocation' &&
      each.until === 'refresh' &&
      each.aspect &&
      sameAspect(each.aspect, { owner, id }),
  );
}

export function marked({ marks }: Character, mark: Mark): string[] {
  return marks?.[mark] ?? [];
}

export function setMarked(play: ExaltedPlay, character: Character, mark: Mark, ids: string[]): void {
  if (ids.join() !== marked(character, mark).join())
    play.emit({ type: 'aspects-marked', character: character.id, mark, ids });
}

export function aspectName(state: ExaltedState, { owner, id }: AspectRef): string {
  const among: { id: string; name: string }[] = owner
    ? aspectsOf(characterIn(state, owner).sheet)
    : state.aspects;
  return pick(among, id, 'That Aspect').name;
}

/** A character's own Aspects, those of the scene that they know, and those of `others`, which can be tagged. */
export function aspectsAround(state: ExaltedState, character: Character, others: Character[]): AspectRef[] {
  const on = ({ id: owner, sheet }: Character): AspectRef[] =>
    aspectsOf(sheet).map(({ id }) => ({ owner, id }));
  const known = state.aspects.filter(({ knownTo }) => !knownTo || knownTo === character.id);
  return [...on(character), ...known.map(({ id }) => ({ owner: null, id })), ...others.flatMap(on)];
}

/** An invocation takes a free tag while there is one, and otherwise a FATE point. */
export function invocation(state: ExaltedState, aspect: AspectRef): { name: string; price: Price } {
  const name = aspectName(state, aspect);
  if (aspect.owner && isLocked(characterIn(state, aspect.owner), aspect.id)) {
    refuse('locked', `“${name}” is locked until the next FATE refresh.`);
  }
  const placed = aspect.owner ? undefined : pick(state.aspects, aspect.id, 'That Aspect');
  return {
    name,
    price: { ...(placed?.freeTags ? { tag: aspect.id } : { fate: 1 }), secret: !!placed?.keeper },
  };
}

export function aspectPart(state: ExaltedState, { owner, id }: AspectRef): Part {
  return { ...invocation(state, { owner, id }), scarlet: 1, aspect: { owner, id } };
}

/** "Tactical, on Oru, brief" */
export function aspectNote(state: ExaltedState, { origin, on, troops, lasts }: SceneAspect): string {
  const bearer = on && `on ${characterIn(state, on).sheet.name}${troops ? '’s troops' : ''}`;
  return listed([origin, bearer, { brief: 'brief', scene: '', story: 'lasting' }[lasts]]);
}

export function place(play: ExaltedPlay, given: Pick<SceneAspect, 'name'> & Partial<SceneAspect>): Line {
  const aspect: SceneAspect = {
    origin: '',
    on: null,
    troops: false,
    freeTags: 0,
    lasts: 'scene',
    ...given,
    id: play.newId(),
  };
  const note = listed([
    aspectNote(play.game, aspect),
    aspect.freeTags && counted(aspect.freeTags, 'free tag'),
  ]);
  play.emit({ type: 'aspect-set', aspect });
  return consequence`New Aspect: ${strong(aspect.name)}${note && ` (${note})`}`;
}

export function placeAspect(
  play: ExaltedPlay,
  { name, on, freeTags, lasting }: CommandOf<'place-aspect'>,
): void {
  if (play.game.aspects.length >= MOST.listed) {
    refuse('too-many-aspects', `A scene holds at most ${MOST.listed} Aspects. Remove one first.`);
  }
  const line = place(play, { name, on, freeTags, lasts: lasting ? 'story' : 'scene' });
  play.record({ kind: 'change', title: say`An Aspect comes into play`, lines: [line] });
}

export function changeAspect(play: ExaltedPlay, { id, name, freeTags }: CommandOf<'change-aspect'>): void {
  const was = pick(play.game.aspects, id, 'That Aspect');
  const lines = [
    ...(name === was.name ? [] : [consequence`It is now ${strong(name)}.`]),
    ...(freeTags === was.freeTags ? [] : [consequence`Free tags ${was.freeTags} → ${strong(freeTags)}`]),
  ];
  if (lines.length === 0) return;
  play.emit({ type: 'aspect-set', aspect: { ...was, name, freeTags } });
  recordOn(play, was, say`“${was.name}” is corrected by hand`, lines);
}

export function removeAspect(play: ExaltedPlay, id: string): void {
  const aspect = pick(play.game.aspects, id, 'That Aspect');
  recordOn(play, aspect, say`“${aspect.name}” no longer holds`);
  play.emit({ type: 'aspects-removed', ids: [id] });
}

function recordOn(play: ExaltedPlay, { keeper }: SceneAspect, title: Span[], lines?: Line[]): void {
  // Any seat may be shown what Undo would take back.
  if (keeper) play.label = 'Change a secret';
  play.record({ kind: 'change', title, lines }, keeper);
}

export function removeAspects(play: ExaltedPlay, goes: (aspect: SceneAspect) => boolean): void {
  const ids = play.game.aspects.filter(goes).map(({ id }) => id);
  if (ids.length > 0) play.emit({ type: 'aspects-removed', ids });
}
