import { statfsSync } from 'node:fs';
import { release, totalmem } from 'node:os';
import { app, clipboard } from 'electron';
import { attempt } from '@shared/outcome';
import { onDisk } from '../saves/disk';
import { megabytes } from '../saves/limits';
import type { Workspace } from '../campaign/workspace';
import { errorLog } from '../campaign/error-log';

const ERRORS = 40;

/** Versions, counts and the error log. No name, path or word of a journal. */
export async function copyDiagnostics(workspace: Workspace): Promise<void> {
  const { electron, chrome, node } = process.versions;
  const errors = errorLog.latest(ERRORS);
  const lines = [
    `Wheelhouse ${app.getVersion()}, Electron ${electron}, Chromium ${chrome}, Node ${node}`,
    `System: ${process.platform} ${release()} ${process.arch}, ${megabytes(totalmem())} of memory`,
    `Graphics: ${JSON.stringify(app.getGPUFeatureStatus())}`,
    `Library: ${orUnknown(() => aboutLibrary(workspace))}`,
    `Open campaign: ${orUnknown(() => aboutCampaign(workspace))}`,
    `Errors:${errors.length === 0 ? ' none' : ''}`,
    ...errors,
  ];
  await Promise.resolve(clipboard.writeText(lines.join('\n')));
}

function orUnknown(describe: () => string): string {
  const described = attempt(() => onDisk('look', describe));
  return described.ok ? described.value : 'could not be read';
}

function aboutLibrary({ library }: Workspace): string {
  const { campaigns, trash } = library.shelves();
  if (campaigns.length + trash.length === 0) return 'empty';
  const { bavail, bsize } = statfsSync(library.folder);
  const troubled = campaigns.filter(({ problem }) => problem).length;
  return `campaigns ${campaigns.length}, with a problem ${troubled}, in the trash ${trash.length}, free ${megabytes(bavail * bsize)}`;
}

function aboutCampaign({ opened, library }: Workspace): string {
  if (!opened) return 'none';
  const { header, seq, journal } = opened.history;
  return [
    header.game,
    header.style,
    `format ${header.version}`,
    `records ${seq}`,
    `entries ${journal.length}`,
    `backups ${library.backupsAt(opened.id).list().length}`,
    opened.readOnly ? 'read only' : 'writable',
  ].join(', ');
}
