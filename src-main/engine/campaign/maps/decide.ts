import type { MapCommand } from '@shared/maps/commands';
import type { Game } from '../game';
import type { Play } from '../play';
import { setFog } from './fog';
import { erase, ink } from './ink';
import { addMap, changeMap, removeMap } from './maps';
import { Marking } from './marking';
import { addPin, changePin, moveParty, removePin, removeStop } from './pins';
import { arrangeWeb, tidyWeb } from './web';

export function decideMap(game: Game, play: Play, command: MapCommand): void {
  const marking = new Marking(game, play);
  switch (command.type) {
    case 'add-map':
      return addMap(marking, command);
    case 'change-map':
      return changeMap(marking, command);
    case 'remove-map':
      return removeMap(marking, command.map);
    case 'add-pin':
      return addPin(marking, command);
    case 'change-pin':
      return changePin(marking, command);
    case 'remove-pin':
      return removePin(marking, command);
    case 'ink':
      return ink(marking, command);
    case 'erase':
      return erase(marking, command);
    case 'move-party':
      return moveParty(marking, command);
    case 'remove-stop':
      return removeStop(marking, command);
    case 'set-fog':
      return setFog(marking, command);
    case 'arrange-web':
      return arrangeWeb(marking, command);
    case 'tidy-web':
      return tidyWeb(marking);
  }
}

/** Whether a command that has been played changes nothing that everyone can see. It is then its seat's secret. */
export function isUnseen(game: Game, play: Play, command: MapCommand): boolean {
  const marking = new Marking(game, play);
  const [before, after] = (['before', 'after'] as const).map((when) => {
    const sight = marking.openly(when);
    return JSON.stringify([sight.maps(), 'map' in command ? sight.map(command.map) : sight.web()]);
  });
  return before === after;
}
