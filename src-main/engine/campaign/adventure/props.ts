import type { Part } from '@shared/adventure/model';
import { HOST } from '@shared/seats';
import type { Game } from '../game';
import { layMap } from '../maps/maps';
import { Marking } from '../maps/marking';
import type { Play } from '../play';
import { show } from '../stage';

/** What the players know a map as, while it is all under fog. */
export const UNNAMED_MAP = 'A map';

/** A handout goes in the journal and a map into the World, and either onto the stage unless it is all under fog. Gives a map's id. */
export function handOut(
  game: Game,
  play: Play,
  { kind, name, text, picture, tiles, fogged }: Part,
): string | undefined {
  const { label } = play;
  let map: string | undefined;
  // One with neither words nor a picture is something that the GM hands over for real.
  if (kind === 'handout')
    show(play, { kind, title: name, text: text || (picture ? '' : name), picture: picture ?? null });
  else {
    map = layMap(new Marking(game, play), { name, picture: tiles }, fogged ? HOST : null);
    if (!fogged) show(play, { kind: 'map', map });
  }
  play.label = label;
  return map;
}
