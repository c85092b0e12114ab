import { current, original } from 'mutative';
import type { MapCommand } from '@shared/maps/commands';
import type { MapView, PinView } from '@shared/maps/views';
import { refuse } from '@shared/outcome';
import { ONLOOKER } from '@shared/seats';
import type { Moment, Subject } from '@shared/subjects';
import type { Game } from '../game';
import type { Play } from '../play';
import { seatOf } from '../seats';
import type { CampaignState } from '../state';
import type { AtlasEvent, Concealable } from './atlas';
import { Sight } from './sight';

export type Order<Type extends MapCommand['type']> = Extract<MapCommand, { type: Type }>;

/** One command on the maps. It can name only what its seat can see, so a refusal tells of nothing hidden. */
export class Marking {
  /** As it was before the command. */
  readonly campaign: CampaignState;
  readonly now: Moment;
  readonly sight: Sight;

  constructor(
    readonly game: Game,
    readonly play: Play,
  ) {
    this.campaign = original(play.campaign);
    this.now = { session: this.campaign.session, scene: this.campaign.scene };
    this.sight = new Sight(game, this.campaign, play.seat);
  }

  /** What everyone could see before the command, or can with what it has done so far. */
  openly(when: 'before' | 'after'): Sight {
    const campaign = when === 'before' ? this.campaign : current(this.play.campaign);
    return new Sight(this.game, campaign, seatOf(this.game, campaign, ONLOOKER));
  }

  emit(event: AtlasEvent): void {
    this.play.emitForCampaign({ type: 'atlas', event });
  }

  map(id: string): MapView {
    return this.sight.map(id) ?? refuse('gone', 'That map is no longer there.');
  }

  pin(map: MapView, id: string): PinView {
    return map.pins.find((pin) => pin.id === id) ?? refuse('gone', 'That pin is no longer there.');
  }

  subject(id: string): Subject {
    return this.sight.subjects.get(id) ?? refuse('gone', 'That is no longer in the story.');
  }

  /** The change that makes something a secret or reveals it, if it is not so already. */
  concealing({ keeper }: Concealable, secret: boolean | undefined): Partial<Concealable> {
    if (secret === true && keeper === null) return { keeper: this.play.seat.id };
    return secret === false && keeper !== null ? { keeper: null, revealed: { at: this.now, keeper } } : {};
  }
}
