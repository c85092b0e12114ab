<script lang="ts">
  import { blockOf, isStep, PART_NAMES, type Choice, type Part } from '@shared/adventure/model';
  import type { Flaw, Manuscript } from '@shared/adventure/views';
  import { MOST_SEGMENTS } from '@shared/notebook';
  import { takeFocus } from '../../ui/focus';
  import Menu from '../../ui/Menu.svelte';
  import type { MenuItem } from '../../ui/menu-item';
  import NumberField from '../../ui/NumberField.svelte';
  import Pick from '../../ui/Pick.svelte';
  import TextField from '../../ui/TextField.svelte';
  import Tick from '../../ui/Tick.svelte';
  import PictureField from './PictureField.svelte';
  import Rows from './Rows.svelte';
  import StepFields from './StepFields.svelte';
  import Writing from './Writing.svelte';

  interface Props {
    part: Part;
    parts: Part[];
    /** Null for an adventure that suits either game. */
    statistics: Manuscript['statistics'] | null;
    flaws: Flaw[];
    menu: MenuItem[];
    onwards: (choice: Choice) => void;
  }

  let { part = $bindable(), parts, statistics, flaws, menu, onwards }: Props = $props();
  const block = $derived(blockOf(part));
  const fields = $derived(block && statistics ? statistics[block] : []);
  const problem = (at: Flaw['at']): string | undefined => flaws.find((flaw) => flaw.at === at)?.message;
  const unnamed = part.name === '';
  const unused = (): string =>
    (fields.find(({ label }) => !part.statistics.some((each) => each.label === label)) ?? fields[0])?.label ??
    '';
</script>

<div class="top split">
  <TextField
    label="Name of the {PART_NAMES[part.kind].one}"
    aria-label="Name"
    bind:value={part.name}
    {@attach unnamed && takeFocus}
  />
  <Menu label="More for this {PART_NAMES[part.kind].one}" items={menu} />
</div>
{#if problem(undefined)}<p class="problem">{problem(undefined)}</p>{/if}
{#if block === 'character'}<TextField label="Role" placeholder="ferryman" bind:value={part.role} />{/if}
{#if part.kind === 'clock'}<NumberField
    label="Segments"
    least={1}
    most={MOST_SEGMENTS}
    bind:value={part.segments}
  />{/if}
<PictureField bind:part />
<Writing
  label={part.kind === 'handout' ? 'What it says' : 'Read aloud'}
  aloud
  placeholder="What the players see and hear. A blank line starts a paragraph, and *stars* make italics."
  bind:value={part.text}
/>
<Writing label="GM notes" placeholder="Only a GM sees this." bind:value={part.notes} />
<Writing
  label="What to try"
  placeholder="Shown to the players beside the choices, such as a test and its difficulty."
  bind:value={part.tip}
/>
{#if isStep(part)}<StepFields bind:part {parts} {problem} {onwards} />{/if}
{#if fields.length > 0}
  <Rows
    label="Statistics"
    noun="Statistic"
    adding="Add a statistic"
    bind:items={part.statistics}
    fresh={() => ({ label: unused(), value: '' })}
    problemAt={(index) => problem(`statistics:${index}`)}
  >
    {#snippet row(statistic)}
      {const example = $derived(fields.find(({ label }) => label === statistic.label)?.example)}
      <Pick
        label="Which"
        bare
        choices={fields.map(({ label }) => ({ value: label, label }))}
        bind:value={statistic.label}
      />
      <input
        class="field value"
        dir="auto"
        aria-label="Value"
        placeholder={example}
        title="For example: {example}"
        bind:value={statistic.value}
      />
    {/snippet}
  </Rows>
  {#if part.kind === 'character'}
    <Tick
      label="Keep the statistics private"
      hint="With a GM, the players see only what an open roll uses."
      bind:checked={() => !!part.privateSheet, (to) => (part.privateSheet = to || undefined)}
    />
  {/if}
{/if}

<style>
  /* Every list is as wide as the others, so that the values line up. */
  :global([aria-label='Statistics'] select.field) {
    width: 8.5rem;
  }
  .top {
    align-items: end;
    gap: 0.3rem;
  }
  .value {
    flex: 1 1 10rem;
  }
</style>
