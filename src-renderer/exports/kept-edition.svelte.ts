import {
  EDITION_PARTS,
  editionKey,
  editionOf,
  keptEdition,
  type Edition,
  type EditionChoices,
} from '@shared/edition';
import type { OpenCampaign } from '../campaign/open-campaign.svelte';

/** The author's settings while the dialog is open. Where the campaign cannot be written in, they last only that long. */
export class KeptEdition {
  /** By note. What is changed here is shown at once, even before the kept one has been read. */
  private readonly changed: Record<string, string> = $state({});

  readonly chosen: EditionChoices = $derived(keptEdition((key) => this.noteAt(key)));
  readonly whole: Edition = $derived(editionOf(this.chosen, { title: '', subtitle: '' }));

  constructor(private readonly campaign: OpenCampaign) {
    for (const part of EDITION_PARTS) void campaign.writer.load(editionKey(part));
  }

  get isKept(): boolean {
    return !this.campaign.view.readOnly;
  }

  /** For an export: a field that was emptied must not fall back on what is still saved. */
  get asAsked(): EditionChoices {
    const emptied = EDITION_PARTS.filter((part) => this.changed[editionKey(part)]?.trim() === '');
    return { ...Object.fromEntries(emptied.map((part) => [part, ''])), ...this.chosen };
  }

  typed(part: keyof Edition): string {
    return this.noteAt(editionKey(part)) ?? '';
  }

  set(part: keyof Edition, text: string): void {
    this.changed[editionKey(part)] = text;
    if (this.isKept) this.campaign.writer.change(editionKey(part), text);
  }

  private noteAt(key: string): string | undefined {
    return this.changed[key] ?? this.campaign.writer.textOf(key);
  }
}
