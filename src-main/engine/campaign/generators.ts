import { CARD_IDS, isPip, type CardId } from '@shared/cards';
import { LIMITS } from '@shared/fields';
import {
  GENERATORS,
  STANDARD_FLAVOUR,
  type GeneratorCommand,
  type GeneratorId,
  type GeneratorsView,
  type Sketch,
  type SketchField,
} from '@shared/generators';
import type { Line } from '@shared/journal';
import { aboutKey } from '@shared/notebook';
import { refuse } from '@shared/outcome';
import type { TableSet } from '@shared/table-links';
import { abridged } from '@shared/words';
import { fallOf } from '../chance/chance';
import { rollOn } from '../chance/table-rolls';
import type { Roller } from '../chance/throws';
import type { Game } from './game';
import { consequence, remark, say, strong, who } from './lines';
import type { Play } from './play';
import type { Seat } from './seats';
import { nameable } from './significators';
import type { CampaignState } from './state';
import { tablesIn } from './tables-in-use';
import { makeSubject } from './world/subjects';

const FLAVOUR = 'flavour';
const TRIES = 12;

type Sketching = Extract<GeneratorCommand, { type: 'sketch' }>;

export function generatorsView({ options, gameId, sketches }: CampaignState, seat: Seat): GeneratorsView {
  return {
    flavour: String(options[FLAVOUR] ?? STANDARD_FLAVOUR[gameId]),
    sketch: sketches?.[placeOf(seat)]?.sketch ?? null,
  };
}

/** What is sketched behind a screen stays there. */
const placeOf = ({ id, behindScreen }: Seat): string => (behindScreen ? `${id} in secret` : id);

export function decideGenerator(game: Game, play: Play, command: GeneratorCommand): void {
  const { flavour, sketch } = generatorsView(play.campaign, play.seat);
  if (command.type === 'sketch') return drawSketch(play, command, sketch);
  if (command.type === 'set-flavour') {
    if (command.flavour === flavour) refuse('unchanged', 'That is already the setting.');
    play.label = 'Change the flavour';
    return play.emitForCampaign({ type: 'option-set', option: FLAVOUR, value: command.flavour });
  }
  if (!sketch) refuse('gone', 'That has been kept or taken back. Draw another.');
  const edited = { ...sketch, words: { ...sketch.words, ...command.held } };
  if (command.type === 'keep') keep(game, play, edited);
  else play.record({ kind: 'narration', ...toldOf(edited) });
  play.emitForCampaign({ type: 'sketch-set', seat: placeOf(play.seat), sketch: null });
}

/** A flavour that lacks a table, or that this computer's shelf lacks, takes it from the game's own. */
export function rollFlavoured(campaign: CampaignState, tables: TableSet, name: string, roll: Roller): string {
  const folders = [campaign.options[FLAVOUR], STANDARD_FLAVOUR[campaign.gameId]];
  const [table] = folders.flatMap((folder) => tables.called(name).filter((each) => each.folder === folder));
  return table
    ? rollOn(tables, table, roll).text
    : refuse('no-such-table', `There is no table called ${name}.`);
}

function drawSketch(play: Play, { generator, held = {}, card }: Sketching, before: Sketch | null): void {
  const { campaign, seat } = play;
  const { name, fields } = GENERATORS[generator];
  const tables = tablesIn(campaign, seat, play.shelf);
  const subjects = nameable(play);
  const lately = campaign.sketches?.[placeOf(seat)]?.lately ?? [];
  const stale = new Set([...lately, ...subjects.map((each) => each.name)]);
  // A real table is not asked for a dozen throws of d50.
  const roll: Roller = (dice) => fallOf(dice, (sides) => play.face(sides));
  const fresh = (table: string, tries = TRIES): string => {
    const text = abridged(rollFlavoured(campaign, tables, table, roll), LIMITS.line - 1);
    return stale.has(text) && tries > 1 ? fresh(table, tries - 1) : text;
  };
  const sketch = {
    id: before?.generator === generator ? before.id : play.newId(),
    generator,
    words: Object.fromEntries(fields.map(({ label, table }) => [label, held[label] ?? fresh(table)])),
    card: card ?? play.pick(cardsFor(generator, [before?.card, ...subjects.map((each) => each.card)])),
  };
  play.label = `Draw ${name.toLowerCase()}`;
  play.emitForCampaign({ type: 'sketch-set', seat: placeOf(seat), sketch });
}

/** A person takes a court card or a Major and anything else a pip, while one is nobody's yet. */
function cardsFor(generator: GeneratorId, taken: (CardId | null | undefined)[]): CardId[] {
  const free = CARD_IDS.filter((id) => !taken.includes(id));
  const isPerson = GENERATORS[generator].makes === 'person';
  const fitting = free.filter((id) => isPerson !== isPip(id));
  return [fitting, free].find(({ length }) => length > 0) ?? [...CARD_IDS];
}

function partOf({ generator, words }: Sketch, to: SketchField['to']): { label: string; text: string }[] {
  return GENERATORS[generator].fields
    .filter((field) => field.to === to && words[field.label])
    .map(({ label }) => ({ label, text: words[label] ?? '' }));
}

const textOf = (sketch: Sketch, to: SketchField['to']): string =>
  partOf(sketch, to)
    .map(({ text }) => text)
    .join(' ');

function nameOf(sketch: Sketch): string {
  return textOf(sketch, 'name') || refuse('empty', `${GENERATORS[sketch.generator].name} needs some words.`);
}

const linesOf = (sketch: Sketch): Line[] => partOf(sketch, 'description').map(({ text }) => remark`${text}`);

function toldOf(sketch: Sketch): { title: Line['text']; lines: Line[] } {
  const about = textOf(sketch, 'about');
  return {
    title: say`${GENERATORS[sketch.generator].name}`,
    lines: [consequence`${strong(nameOf(sketch))}${about && `, ${about}`}`, ...linesOf(sketch)],
  };
}

function keep(game: Game, play: Play, sketch: Sketch): void {
  const { name: what, makes: kind } = GENERATORS[sketch.generator];
  const whole = nameOf(sketch);
  const name = abridged(whole, LIMITS.name - 1);
  const id = makeSubject(game, play, {
    ...{ kind, name, card: sketch.card, about: abridged(textOf(sketch, 'about'), LIMITS.name - 1) },
    description: [name === whole ? '' : whole, textOf(sketch, 'description')].join(' ').trim(),
    privateNotes: partOf(sketch, 'privateNotes')
      .map(({ label, text }) => `${label}: ${text}`)
      .join('\n'),
  });
  const lines = [...(name === whole ? [] : [remark`${whole}`]), ...linesOf(sketch)];
  const entrance = play.events.findLast((event) => event.type === 'recorded');
  if (!entrance) play.record({ kind: 'character', title: say`${what}: ${who({ id, name })}`, lines });
  // An entrance that shows the subject's notes has the description already.
  else if (lines.length > 0 && !entrance.result.notes?.some(({ key }) => key === aboutKey(id)))
    play.amend(entrance.entry, { lines });
  play.label = `Keep ${name}`;
}
