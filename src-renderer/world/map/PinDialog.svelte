<script lang="ts">
  import { untrack } from 'svelte';
  import type { MapCommand } from '@shared/maps/commands';
  import { indexAt, isCovered, SQUARE, type Point } from '@shared/maps/grid';
  import type { MapView, PinView } from '@shared/maps/views';
  import type { Subject } from '@shared/subjects';
  import { folded } from '@shared/words';
  import { useCampaign } from '../../campaign/context';
  import { sendOrExplain } from '../../campaign/send-or-explain';
  import Dialog from '../../ui/Dialog.svelte';
  import Pick from '../../ui/Pick.svelte';
  import Tick from '../../ui/Tick.svelte';
  import SecretTick from '../SecretTick.svelte';
  import SubjectField from './SubjectField.svelte';
  import { middleOf, squaresOf } from './square-names';

  interface Props {
    map: MapView;
    /** The pin to change, or the place for a new one. */
    at: PinView | Point;
    onclose: () => void;
  }

  const { map, at, onclose }: Props = $props();
  const campaign = useCampaign();
  const pin = untrack(() => ('id' in at ? at : undefined));
  const from = untrack(() => indexAt(map, at, SQUARE));

  /** Stands for the place that what is typed would make. */
  const NEW_PLACE = 'new';

  let typed = $state(pin?.name ?? '');
  let subject = $state(pin?.subject ?? null);
  let square = $state(from);
  let lettering = $state(pin?.lettering ?? false);
  let secret = $state(pin?.secret ?? campaign.view.seating.behindScreen);
  let problem: string | null = $state(null);

  const among = $derived.by(() => {
    const pinned = new Set(map.pins.map((each) => each.subject));
    const rank = ({ id, kind }: Subject): number =>
      pinned.has(id) ? 3 : id === campaign.chosen?.id ? 0 : kind === 'place' ? 1 : 2;
    return campaign.subjects.toReversed().sort((one, other) => rank(one) - rank(other));
  });

  const to = $derived(square === from ? { x: at.x, y: at.y } : middleOf(map, square));
  const otherwise = $derived.by(() => {
    const name = typed.trim();
    const label = { value: null, label: name ? `Just the label “${name}”` : 'Just a label' };
    if (!name || campaign.subjects.some((each) => folded(each.name) === folded(name))) return [label];
    const concealed = map.secret || isCovered(map, map.fog, to);
    const place = {
      value: NEW_PLACE,
      label: `A new ${concealed || secret ? 'secret ' : ''}place, “${name}”`,
    };
    // A label shows as soon as its fog lifts, where a secret place would wait to be revealed.
    return concealed || (pin && !pin.subject) ? [label, place] : [place, label];
  });

  async function send(command: MapCommand): Promise<void> {
    problem = await sendOrExplain(campaign, { type: 'map', command });
    if (problem === null) onclose();
  }

  function onsubmit(event: Event): void {
    event.preventDefault();
    const same = subject === pin?.subject && typed === pin.name;
    const label = same ? pin.label : subject ? '' : typed;
    const marked = subject === NEW_PLACE ? { newPlace: typed } : { subject };
    const marking = { map: map.id, ...marked, label, lettering, secret };
    if (!pin) void send({ type: 'add-pin', ...marking, ...to });
    else if (same && square === from && lettering === pin.lettering && secret === pin.secret) onclose();
    else void send({ type: 'change-pin', pin: pin.id, ...marking, to });
  }
</script>

<Dialog title={pin ? 'Change the pin' : 'New pin'} {onclose}>
  <form class="stack" {onsubmit}>
    <SubjectField label="Who or what is here" {among} {otherwise} bind:typed bind:value={subject} />
    <Pick label="Square" choices={squaresOf(map)} bind:value={square} />
    <Tick label="Words only" hint="Lettered on the map with no pin, as for a sea." bind:checked={lettering} />
    <SecretTick bind:checked={secret} />
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    <div class="row end form-foot">
      {#if pin}
        <button
          class="button danger"
          type="button"
          onclick={() => send({ type: 'remove-pin', map: map.id, pin: pin.id })}
        >
          Remove
        </button>
        <span class="grow"></span>
      {/if}
      <button class="button plain" type="button" onclick={onclose}>Cancel</button>
      <button class="button primary">{pin ? 'Save' : 'Pin it'}</button>
    </div>
  </form>
</Dialog>
