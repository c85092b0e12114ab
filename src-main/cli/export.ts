import { extname, resolve } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { editionSchema } from '@shared/edition';
import { DETAIL_IDS, FORMAT_IDS, FORMATS, PAPER_IDS, USUAL_CHOICES } from '@shared/exports';
import type { Bound, ExportChoices, Format } from '@shared/exports';
import { attempt, refuse, unwrap } from '@shared/outcome';
import { counted, folded } from '@shared/words';
import { EVERY_SEAT } from '../exports/source';
import { checkDestination } from '../exports/deliver';
import { BUILT_ASSETS, runExport } from '../exports/run-export';
import { readHistory } from '../campaign/history';
import { campaignArgument, inCampaignFolder } from './campaign-argument';

type Options = Omit<ExportChoices, 'format'> & {
  format?: Format;
  out: string;
  author?: string;
  force?: boolean;
  json?: boolean;
};

export function exportCommand(): Command {
  return new Command('export')
    .description('export a campaign’s journal or its character sheets')
    .addArgument(campaignArgument())
    .addOption(
      new Option('--format <format>', 'what to write; by default, what --out ends in').choices(FORMAT_IDS),
    )
    .requiredOption('--out <path>', 'the file to write, or the folder for a vault')
    .addOption(
      new Option('--detail <detail>', 'what to put in').choices(DETAIL_IDS).default(USUAL_CHOICES.detail),
    )
    .addOption(
      new Option('--paper <paper>', 'for pdf and docx').choices(PAPER_IDS).default(USUAL_CHOICES.paper),
    )
    .option('--from <scene>', 'where to start: 2 is session 2, and 2.3 is its third scene', parseBound)
    .option('--to <scene>', 'the last session or scene to put in', parseBound)
    .option('--character <name>', 'export this character’s sheet alone')
    .option('--author <name>', 'whose book it is', parseAuthor)
    .option('--markdown', 'for lonelog, write its Markdown form')
    .option('--secrets', 'put in everyone’s secrets too')
    .option('--force', 'replace what is there')
    .option('--json', 'print one JSON value')
    .action((path: string, options: Options) =>
      inCampaignFolder(path, (folder, lostPictures) => {
        if (lostPictures > 0) console.error(`The archive has ${counted(lostPictures, 'damaged picture')}.`);
        if (resolve(options.out) === path) refuse('exists', 'An export cannot replace what it is made from.');
        return exportCampaign(folder, options);
      }),
    );
}

async function exportCampaign(campaign: string, options: Options): Promise<void> {
  const { out, force = false, json, character, author, format = formatOf(out), ...given } = options;
  const rest = { ...given, edition: author === undefined ? undefined : { author } };
  const choices: ExportChoices = character
    ? { ...rest, format, detail: 'sheets', character: characterCalled(character, campaign) }
    : { ...rest, format };
  const job = { campaign, seat: EVERY_SEAT, choices, assets: BUILT_ASSETS, path: resolve(out) };
  const free = attempt(() => checkDestination(job, force));
  if (!free.ok && free.refusal.code === 'exists')
    refuse('exists', `${out} is already there. Add --force to replace it.`);
  unwrap(free);

  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => stop.abort());
  const written = await runExport(job, { replace: force, signal: stop.signal });
  if (!written) refuse('cancelled', 'The export was cancelled, and nothing was written.');
  for (const warning of written.warnings) console.error(warning);
  if (written.damage) refuse('damaged', `Wrote only what could be read to ${out}. ${written.damage}`);
  console.log(json ? JSON.stringify({ format, path: job.path }) : `Wrote ${out}`);
}

function formatOf(path: string): Format {
  const ending = extname(path).toLowerCase();
  return FORMAT_IDS.find((id) => ending === `.${id}` && FORMATS[id].extension) ?? USUAL_CHOICES.format;
}

function parseAuthor(author: string): string {
  const { data, error } = editionSchema.safeParse({ author });
  if (error) throw new InvalidArgumentError(error.issues[0]?.message ?? '');
  return data.author ?? '';
}

function parseBound(text: string): Bound {
  const [, session, scene] = /^([1-9]\d{0,8})(?:\.([1-9]\d{0,8}))?$/.exec(text) ?? [];
  if (!session)
    throw new InvalidArgumentError('Give a session, such as 2, or a session and scene, such as 2.3.');
  return { session: Number(session), scene: scene ? Number(scene) : undefined };
}

function characterCalled(name: string, campaign: string): string {
  const { game, timeline } = readHistory(campaign).history;
  const cast = game.cast(timeline.state.game);
  const found =
    cast.find((each) => each.name === name) ?? cast.find((each) => folded(each.name) === folded(name));
  return found?.id ?? refuse('no-such-character', `Nobody in this campaign is called ${name}.`);
}
