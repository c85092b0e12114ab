import type { Player } from './player.testkit';

/** Every kind of change to a map, over two scenes. */
export function markMaps(player: Player) {
  const mark = (command: object) => player.do({ type: 'map', command });
  const newest = () => player.campaign.history.timeline.state.atlas.maps.at(-1)!;
  const subject = player.campaign.view().notebook.cast[0]!.id;
  mark({ type: 'add-map', name: 'The Sound', fogged: true });
  const map = newest().id;
  mark({
    type: 'ink',
    map,
    strokes: [5, 9].map((y) => ({
      pen: 'ink',
      size: 9,
      line: [
        [5, y],
        [900, y],
      ],
    })),
  });
  for (const x of [50, 250]) {
    mark({ type: 'add-pin', map, subject, x, y: 50, secret: x > 50 });
    mark({ type: 'move-party', map, x, y: 50 });
  }
  const { pins, strokes, trail } = newest();
  player.do({ type: 'end-scene' });
  mark({ type: 'set-fog', map, covered: false, cells: [0, 1] });
  mark({ type: 'change-pin', map, pin: pins[1]!.id, to: { x: 150, y: 50 }, secret: false });
  mark({ type: 'remove-pin', map, pin: pins[0]!.id });
  mark({ type: 'erase', map, strokes: [strokes[0]!.id] });
  mark({ type: 'remove-stop', map, stop: trail[1]!.id });
  mark({ type: 'add-map', name: 'The cave', pin: pins[1]!.id });
  mark({ type: 'change-map', map: newest().id, secret: true });
  mark({ type: 'add-pin', map, newPlace: 'The stack', x: 20, y: 20 });
  mark({ type: 'add-map', name: 'A mistake' });
  mark({ type: 'remove-map', map: newest().id });
  mark({ type: 'arrange-web', cards: [{ subject, x: 77, y: 1 }] });
  mark({ type: 'tidy-web' });
  mark({ type: 'arrange-web', cards: [{ subject, x: 1, y: 2 }] });
}
