import { refuse } from '@shared/outcome';
import { compareMoments, isTangible, type Moment } from '@shared/subjects';
import type { Game } from '../game';
import { say, who } from '../lines';
import type { Play } from '../play';
import { mustHoldSheet, type Found } from './lookup';
import { changeProfile, emit } from './profiles';
import { distinct, dropSheet, setSheetKind } from './subjects';
import { changeTopicRecord, removeTopicRecord } from './topic-records';

/**
 * Nothing that names the double is rewritten: it is read as the survivor while the merger stands, which is why an
 * undo is whole. A secret merged into someone known is a secret identity, and changes nothing that others see.
 */
export function merge(game: Game, play: Play, double: Found, kept: Found): void {
  if (double.id === kept.id) refuse('same-subject', 'Choose two that are different.');
  if (kept.keeper && kept.keeper !== double.keeper)
    refuse(
      'kept-secret',
      `${kept.name} is a secret. Reveal it first, or merge it into ${double.name} instead.`,
    );
  const inSecret = double.keeper !== kept.keeper;
  // A sheet that someone has filled in or plays outlasts a blank one, whichever name is kept.
  const swapped = !inSecret && weightOf(game, play, double) > weightOf(game, play, kept);
  const [gone, survivor] = swapped ? [kept, double] : [double, kept];
  play.label = `Merge ${double.name} into ${kept.name}`;
  mustHoldSheet(play, gone);
  if (gone.sheet) dropSheet(game, play, gone.id);
  else removeTopicRecord(play, gone.id);
  const keeper = inSecret ? double.keeper : undefined;
  emit(play, { type: 'merged', subject: gone.id, merger: { into: survivor.id, name: gone.name, keeper } });
  if (!inSecret) combine(game, play, survivor, [kept, double]);
  play.record({ kind: 'change', title: say`${double.name} is ${who({ id: survivor.id, name: kept.name })}` });
}

function weightOf(game: Game, play: Play, { id, player, sheet }: Found): number {
  if (player) return 2;
  return sheet && !game.sheetEdits.isBlank(play.game, id) ? 1 : 0;
}

function combine(
  game: Game,
  play: Play,
  { id, sheet, player, kind }: Found,
  [kept, double]: [Found, Found],
): void {
  const { profiles } = play.campaign.world;
  const aliasesOf = (each: Found): string[] => profiles[each.id]?.aliases ?? [];
  const picture = kept.picture ?? double.picture;
  const inOrder = (...moments: (Moment | null)[]): Moment[] =>
    moments.filter((each) => each !== null).sort(compareMoments);
  changeProfile(play, id, {
    aliases: distinct([...aliasesOf(kept), double.name, ...aliasesOf(double)], [kept.name]),
    about: profiles[kept.id]?.about || profiles[double.id]?.about,
    card: kept.card ?? double.card,
    began: inOrder(kept.began, double.began)[0],
    seen: inOrder(kept.lastSeen, double.lastSeen).at(-1),
    picture: sheet ? undefined : picture,
  });
  if (sheet) {
    play.quietly(() => game.sheetEdits.change(play, id, { name: kept.name, picture }));
    if (!player && kind !== kept.kind && isTangible(kept.kind)) setSheetKind(game, play, id, kept.kind);
  } else if (kept.kind === double.kind && kept.segments === 0 && double.segments > 0)
    changeTopicRecord(play, id, { segments: double.segments, filled: double.filled });
}
