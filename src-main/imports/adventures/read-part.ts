import { blockOf, isStep, PART_NAMES, partSchema, tidied, type Part } from '@shared/adventure/model';
import { parse } from '@shared/fields';
import { GAME_IDS, GAMES, type GameId } from '@shared/games';
import { MOST_SEGMENTS } from '@shared/notebook';
import { refuse } from '@shared/outcome';
import { abridged } from '@shared/words';
import { among, whole } from '../../engine/campaign/adventure/stat-blocks';
import { RULES } from '../../engine/games';
import type { Links } from './links';
import { misplaced, type Mistakes } from './mistakes';
import type { Entry } from './outline';

/** Reads what is under the heading of a location, a character or any other part. */
export class PartReader {
  /** Once a wrong or missing game has been reported, its statistics are passed over and not each reported too. */
  constructor(
    private readonly links: Links,
    private readonly mistakes: Mistakes,
    private game: GameId | 'missing' | 'reported',
  ) {}

  read(entry: Entry, blank: Part): Part {
    const { links, mistakes } = this;
    const part = structuredClone(blank);
    mistakes.locate({ part: part.id }, entry.line);
    for (const field of ['text', 'notes', 'tip'] as const) part[field] = tidied(entry[field].join('\n'));
    mistakes.eachField(entry, (label, value, line) => this.readField(part, label, value, line));
    if (!isStep(part)) mistakes.forbidChoices(entry);
    else
      for (const { label, target, line } of entry.choices)
        mistakes.at(line, () => this.add(part, 'choices', line, links.choiceFrom(label, target)));
    return (
      mistakes.at(entry.line, () => parse(partSchema, part)) ?? { ...blank, name: abridged(blank.name, 100) }
    );
  }

  private readField(part: Part, label: string, value: string, line: number): void {
    const { links } = this;
    const step = isStep(part);
    if (label === 'Role' && blockOf(part) === 'character') part.role = value;
    else if (label === 'Fog') part.fogged = among(value, { yes: 'yes', no: 'no' }) === 'yes' || undefined;
    else if (label === 'Pin') part.pin = links.pinFrom(value);
    else if (label === 'Statistics')
      part.privateSheet = among(value, { private: 'private', open: 'open' }) === 'private' || undefined;
    else if (label === 'Segments' && part.kind === 'clock') part.segments = whole(value, 1, MOST_SEGMENTS);
    else if (label === 'When' && part.kind === 'event') {
      this.mistakes.locate({ part: part.id, at: 'when' }, line);
      part.when = links.whenFrom(value);
    } else if (label === 'New scene' && step)
      part.newScene = among(value, { yes: 'yes', no: 'no' }) === 'yes';
    else if (label === 'Ending' && step)
      part.ending = among(value, { achieved: 'success', failed: 'failure' });
    else if (label === 'Brings in' && step)
      for (const id of links.idsOf(value)) this.add(part, 'brings', line, id);
    else if (label === 'Advances' && step) this.add(part, 'advances', line, links.advanceFrom(value));
    else if (this.isStatistic(label, part)) this.add(part, 'statistics', line, { label, value });
  }

  private add<List extends 'statistics' | 'choices' | 'brings' | 'advances'>(
    part: Part,
    list: List,
    line: number,
    item: Part[List][number],
  ): void {
    parse<unknown>(partSchema.shape[list], [...part[list], item]);
    this.mistakes.locate({ part: part.id, at: `${list}:${part[list].length}` }, line);
    (part[list] as unknown[]).push(item);
  }

  private isStatistic(label: string, part: Part): boolean {
    const block = blockOf(part);
    const games = GAME_IDS.filter(
      (id) => block && RULES[id].statBlocks[block].fields.some((each) => each.label === label),
    );
    const its = GAMES[games[0] ?? misplaced(label, `among ${PART_NAMES[part.kind].many.toLowerCase()}`)].name;
    if (this.game === 'reported') return false;
    if (this.game === 'missing') {
      this.game = 'reported';
      refuse('no-game', `Statistics need a game. Put “- Game: ${its}” under the title.`);
    }
    return (
      games.includes(this.game) ||
      refuse('wrong-game', `${label} belongs to ${its}, and this adventure is for ${GAMES[this.game].name}.`)
    );
  }
}
