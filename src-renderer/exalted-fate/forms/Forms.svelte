<script lang="ts">
  import { useUiState, type Form } from '../ui-state.svelte';
  import AspectForm from './AspectForm.svelte';
  import CharmForm from './CharmForm.svelte';
  import CorrectionForm from './CorrectionForm.svelte';
  import DefenceForm from './DefenceForm.svelte';
  import ExperienceForm from './ExperienceForm.svelte';
  import OpponentForm from './OpponentForm.svelte';
  import PowerForm from './PowerForm.svelte';
  import SceneAspectForm from './SceneAspectForm.svelte';
  import SidesForm from './SidesForm.svelte';

  const props: { form: Form } = $props();
  const ui = useUiState();
  // Each form is mounted afresh, and must not see the next one while it closes.
  // svelte-ignore state_referenced_locally
  const { form } = props;
  const character = $derived('character' in form ? ui.character(form.character) : undefined);
</script>

{#if form.kind === 'opponent'}
  <OpponentForm />
{:else if form.kind === 'sides'}
  <SidesForm />
{:else if form.kind === 'scene-aspect'}
  <SceneAspectForm aspect={form.aspect} />
{:else if character}
  {#if form.kind === 'aspect'}
    <AspectForm character={character.id} use={form.use} aspect={form.aspect} name={form.name} />
  {:else if form.kind === 'charm'}
    <CharmForm character={character.id} charm={form.charm} />
  {:else if form.kind === 'power'}
    <PowerForm character={character.id} power={form.power} />
  {:else if form.kind === 'defence'}
    <DefenceForm {character} />
  {:else if form.kind === 'experience'}
    <ExperienceForm {character} />
  {:else}
    <CorrectionForm {character} />
  {/if}
{/if}
