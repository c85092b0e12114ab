import { adventureSchema, blankAdventure, PART_NAMES, tidied, type Adventure } from '@shared/adventure/model';
import { parse } from '@shared/fields';
import { GAME_IDS, GAMES, type GameId } from '@shared/games';
import { refuse } from '@shared/outcome';
import { among, whole } from '../../engine/campaign/adventure/stat-blocks';
import type { Links } from './links';
import { misplaced, type Mistakes } from './mistakes';
import type { Entry } from './outline';

const FORMAT = 1;

/** All of an adventure but its parts: what is under the title, the backstory, the goal and the GM's notes. */
export function readCover(cover: Entry, entries: Entry[], links: Links, mistakes: Mistakes): Adventure {
  const adventure = blankAdventure(cover.name, null);
  mistakes.eachField(cover, (label, value, line) => {
    if (label === 'Author') adventure.author = parse(adventureSchema.shape.author, value);
    else if (label === 'Start') {
      mistakes.locate({ part: null, at: 'start' }, line);
      adventure.start = links.idOf(value);
    } else if (label === 'Game') adventure.game = gameCalled(value);
    else if (label !== 'Format') misplaced(label, 'under the title');
    else if (whole(value, 1, 999) > FORMAT) refuse('newer', 'This adventure needs a newer Wheelhouse.');
  });
  for (const entry of entries.filter(({ kind }) => !(kind in PART_NAMES))) {
    const keep = (field: 'blurb' | 'backstory' | 'truth' | 'goal' | 'notes', ...lines: string[][]): void => {
      const text = tidied(lines.flat().join('\n'));
      adventure[field] = mistakes.at(entry.line, () => parse(adventureSchema.shape[field], text)) ?? '';
    };
    const { kind, text, notes, tip } = entry;
    if (kind === 'backstory') {
      keep('backstory', text);
      keep('truth', notes, tip);
    } else keep(kind === 'cover' ? 'blurb' : kind === 'goal' ? 'goal' : 'notes', notes, text, tip);
    if (entry !== cover) mistakes.eachField(entry, (label) => misplaced(label, `under ${entry.name}`));
    mistakes.forbidChoices(entry);
  }
  return adventure;
}

function gameCalled(name: string): GameId {
  const names = Object.fromEntries(GAME_IDS.map((id) => [id, GAMES[id].name])) as Record<GameId, string>;
  return among(name.replace(/['’]/, '').replace(/^exalted fate$/i, 'exalted-fate'), names);
}
