<script lang="ts">
  import { ELEMENT_NAMES, type Element } from '@shared/cards';
  import { signed } from '@shared/fortunes-wheel/sheets';
  import Stepper from '../../ui/Stepper.svelte';
  import Pick from '../../ui/Pick.svelte';
  import Tick from '../../ui/Tick.svelte';
  import { ticked } from '../../ui/ticked';
  import type { Stance } from '../plan';
  import { useUiState } from '../ui-state.svelte';
  import { elementsOf } from '../words';

  interface Props {
    /** Its character is empty text for a stranger. */
    stance: Stance;
    acting?: boolean;
    /** The Element, where a spell decides it. */
    fixed?: Element;
    /** The defender has the say in all but the Element that is attacked. */
    theirs?: boolean;
  }

  let { stance = $bindable(), acting = false, fixed, theirs = false }: Props = $props();
  const ui = useUiState();
  const character = $derived(ui.character(stance.character));
  const element = $derived(fixed ?? stance.element);
  const facets = $derived(character?.facets.filter((facet) => facet.element === element) ?? []);
  const skills = $derived(
    character?.hasHand ? character.skills.filter((skill) => !fixed || skill.element === fixed) : [],
  );

  const sources = $derived([
    { value: 'blind', label: 'A blind draw' },
    ...skills.map((skill, index) => ({
      value: String(index),
      label: `${skill.name} ${skill.points} (${ELEMENT_NAMES[skill.element]})`,
    })),
    { value: 'none', label: 'No card' },
  ]);

  function source(): string {
    const index = skills.findIndex((skill) => skill.name === stance.skill && skill.element === element);
    return !stance.card ? 'none' : index < 0 ? 'blind' : String(index);
  }

  /** A skill brings its Element with it. */
  function setSource(value: string): void {
    const skill = skills[Number(value)];
    stance.card = value !== 'none';
    stance.skill = skill?.name ?? '';
    stance.element = skill?.element ?? stance.element;
  }
</script>

{#if fixed}
  <span>{acting ? 'its Power' : ELEMENT_NAMES[fixed]}</span>
{:else}
  <Pick label="Element" bare choices={elementsOf(character)} bind:value={stance.element} />
{/if}
{#if !theirs}<Pick label="Skill" bare choices={sources} bind:value={source, setSource} />{/if}
{#if facets.length > 0 && !theirs}
  <Pick
    label="Facet"
    bare
    choices={[
      { value: '', label: 'No facet' },
      ...facets.map(({ name, modifier }) => ({ value: name, label: `${name} ${signed(modifier)}` })),
    ]}
    bind:value={
      () => (facets.some(({ name }) => name === stance.facet) ? stance.facet : ''),
      (name) => (stance.facet = name)
    }
  />
{/if}
<span class="row" title="An edge or a distraction for this action alone">
  <span class="hint" aria-hidden="true">±</span>
  <Stepper label="One-off edge or distraction" least={-99} bind:value={stance.modifier} />
</span>
{#if theirs}
  {#if character?.chooses}<span class="hint">They choose how to resist.</span>{/if}
{:else if character}
  {#each ui.game.edges.filter((edge) => character.bearing.edges.includes(edge.id) && (acting || edge.owner)) as { id, name, properties } (id)}
    <Tick
      label="{name} {signed(properties.fire.now)}"
      bind:checked={
        () => stance.edges.includes(id), (used) => (stance.edges = ticked(stance.edges, id, used))
      }
    />
  {/each}
  {#each ui.game.distractions.filter( (each) => character.bearing[acting ? 'acting' : 'resisting'].includes(each.id) ) as { id, name, value } (id)}
    <Tick
      label="{name} −{value}"
      bind:checked={
        () => !stance.ignoring.includes(id), (felt) => (stance.ignoring = ticked(stance.ignoring, id, !felt))
      }
    />
  {/each}
{/if}
