import {
  mayBePicture,
  mayHoldWriting,
  whyTooMuch,
  type JournalFiles,
  type JournalPreview,
} from '@shared/journal-import';
import type { SubjectKind } from '@shared/subjects';
import { counted } from '@shared/words';
import { invoke } from '../campaign/ipc';
import type { OpenCampaign } from '../campaign/open-campaign.svelte';
import { PICTURE_SIZE } from '../editor/pictures';
import { toasts } from '../ui/toasts.svelte';

const NOTHING =
  'There is no Markdown, plain text, Lonelog or Word document (.docx) in that. Unpack a zip first.';

/** The files of an outside journal, from being chosen to being in the campaign. */
export class JournalImporting {
  preview: JournalPreview | null = $state.raw(null);
  problem: string | null = $state(null);
  /** What is being done, while that takes time. */
  busy: string | null = $state(null);
  private chosen: JournalFiles | null = null;
  private beside: Record<string, File> = {};

  constructor(private readonly campaign: OpenCampaign) {}

  async choose(picked: File[]): Promise<void> {
    if (picked.length === 0 || this.busy) return;
    const all = picked.map((file) => ({ path: file.webkitRelativePath || file.name, size: file.size, file }));
    const writing = all.filter(({ path }) => mayHoldWriting(path));
    [this.preview, this.chosen] = [null, null];
    this.problem = writing.length === 0 ? NOTHING : whyTooMuch(writing);
    if (this.problem) return;
    const files: JournalFiles['files'] = [];
    for (const { path, file } of writing) {
      const bytes = await file.arrayBuffer().catch(() => null);
      if (!bytes) return void (this.problem = `${file.name} could not be read.`);
      files.push({ path, bytes: new Uint8Array(bytes) });
    }
    this.beside = Object.fromEntries(
      all.filter(({ path }) => mayBePicture(path)).map(({ path, file }) => [path, file]),
    );
    await this.read({ files, pictures: Object.keys(this.beside), kinds: {} });
  }

  setKind(key: string, kind: SubjectKind | null): void {
    if (this.chosen) void this.read({ ...this.chosen, kinds: { ...this.chosen.kinds, [key]: kind } });
  }

  async bring(): Promise<boolean> {
    const { chosen, preview, campaign } = this;
    if (!chosen || !preview || this.busy) return false;
    const kept: Record<string, string> = {};
    for (const [at, { standIn, path, bytes }] of preview.pictures.entries()) {
      this.busy = `Picture ${at + 1} of ${preview.pictures.length}…`;
      const file = bytes ? new File([new Uint8Array(bytes)], path) : this.beside[path];
      const picture = file && (await campaign.keepPicture(file, PICTURE_SIZE));
      if (picture) kept[standIn] = picture;
    }
    this.busy = 'Importing…';
    const done = await campaign.importJournal({ ...chosen, kept });
    this.busy = null;
    const lost = preview.pictures.length - Object.keys(kept).length;
    const without = lost > 0 ? ` ${counted(lost, 'picture')} could not be read.` : '';
    if (done) toasts.tell(`${counted(preview.words, 'word')} came in.${without}`);
    return done;
  }

  private async read(chosen: JournalFiles): Promise<void> {
    this.chosen = chosen;
    this.busy = 'Reading…';
    const read = await invoke('import:read-journal', { campaign: this.campaign.id, ...chosen });
    if (this.chosen !== chosen) return;
    this.busy = null;
    this.problem = read.ok ? null : read.refusal.message;
    this.preview = read.ok ? read.value : null;
  }
}
