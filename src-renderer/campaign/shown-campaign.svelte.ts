import { subjectsById, subjectsIn, type Subject, type SubjectKind, type Tie } from '@shared/subjects';
import type { Slot, TableCard } from '@shared/table';
import type { CampaignView } from '@shared/views';
import type { Drafts } from '../local/drafts.svelte';
import { pageSchema, type Page } from './game-table';
import { WorldPlace } from './world-place.svelte';

/** The last view that main sent, and which part of it the player is looking at. Nothing here reaches main. */
export class ShownCampaign {
  view: CampaignView;
  /** The card being read large. */
  inspected: { card: TableCard; slot?: Pick<Slot, 'label' | 'element'>; among?: TableCard[] } | null =
    $state.raw(null);
  /** The heading that the rules page is to show. */
  rule: { heading: string } | null = $state.raw(null);
  /** The part that the adventure page is to show. */
  part: { name: string } | null = $state.raw(null);
  /** The kind of subject being added. */
  adding: SubjectKind | null = $state(null);
  /** The table has been brought out on the Write page. */
  tableBeside = $state(false);
  readonly world: WorldPlace;
  private inDialog: string | null = $state(null);
  private readonly worldView = $derived.by(() => this.view.world);
  /** All that this seat knows of, secrets included. It is the same list until one of them changes. */
  readonly subjects = $derived(subjectsIn(this.worldView));
  private readonly foremost = $derived(this.subjects.find(({ player }) => player) ?? this.subjects[0]);
  protected readonly byId = $derived(subjectsById(this.subjects));

  constructor(
    view: CampaignView,
    readonly drafts: Drafts,
  ) {
    this.view = $state.raw(view);
    this.world = new WorldPlace(drafts);
  }

  get page(): Page {
    return this.drafts.get('page', pageSchema) ?? 'table';
  }

  /** Play that needs the table never takes the writer off the Write page. */
  set page(page: Page) {
    if (page === 'table' && this.page === 'write') this.tableBeside = true;
    else this.turnTo(page);
  }

  get atTable(): boolean {
    return this.page === 'table' || this.tableBeside;
  }

  turnTo(page: Page): void {
    this.tableBeside = false;
    if (page === this.page) return;
    this.drafts.set('page', page);
    if (page === 'world') this.world.showsJournal = false;
  }

  get ties(): Tie[] {
    return this.worldView.ties;
  }

  /** The id of one that was merged gives the survivor. */
  subject(id: string): Subject | undefined {
    return this.byId.get(id);
  }

  /** The subject whose page is open over another. On the World page, opening one chooses it. */
  get opened(): string | null {
    return this.inDialog;
  }

  set opened(id: string | null) {
    if (id !== null && this.page === 'world') this.world.choose(id);
    else this.inDialog = id;
  }

  /** The World page's subject. Until one is chosen, it is the first of the party. */
  get chosen(): Subject | undefined {
    return this.subject(this.world.chosen ?? '') ?? this.foremost;
  }

  get sheetShown(): string | undefined {
    const { chosen } = this;
    const { behindScreen, hidden } = this.view.seating;
    const inReach = !chosen?.secret || (behindScreen && hidden.some(({ id }) => id === chosen.id));
    return chosen?.sheet && !chosen.withheld && inReach ? chosen.id : undefined;
  }

  showInWorld(subject: string | undefined): void {
    this.page = 'world';
    this.world.choose(subject);
  }

  showSheet(character: string | undefined): void {
    this.world.part = 'sheet';
    this.showInWorld(character);
  }

  showRule(heading: string): void {
    this.page = 'rules';
    this.rule = { heading };
  }
}
