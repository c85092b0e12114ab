<script lang="ts">
  import type { Sheet } from '@shared/exalted-fate/sheet';
  import { SCHOOL_TERMS } from '@shared/exalted-fate/terms';
  import TextField from '../../ui/TextField.svelte';
  import Tick from '../../ui/Tick.svelte';
  import { useUiState } from '../ui-state.svelte';
  import NameList from './NameList.svelte';
  import { withItem } from './sheet-edits';
  import Topic from './Topic.svelte';

  const { sheet }: { sheet: Sheet } = $props();
  const { editor } = useUiState();
  const taught = $derived(sheet.school && SCHOOL_TERMS[sheet.school].specialty);
</script>

<Topic title="Specialties" rule="Specialties" help="Narrow skills. Each one that applies adds 2 to a roll.">
  <NameList
    what="Specialty"
    example="Forged seals"
    items={sheet.specialties}
    make={(named) => named}
    onchange={(specialties) => editor.change({ specialties })}
  />
  {#if taught}
    <TextField
      label="{taught}, free from your school"
      bind:value={() => sheet.schoolSpecialty, (schoolSpecialty) => editor.change({ schoolSpecialty })}
    />
  {/if}
</Topic>
<Topic
  title="Aspects"
  rule="Aspects"
  help="Phrases that say who you are. The best ones both help and cause trouble. Your Element and school already count. One about your bloodline is a Breeding Aspect."
>
  <NameList
    what="Aspect"
    example="Never forgets a slight"
    items={sheet.aspects}
    make={(named) => ({ ...named, breeding: false })}
    onchange={(aspects) => editor.change({ aspects })}
  >
    {#snippet extra(aspect)}
      <Tick
        label="Breeding"
        bind:checked={
          () => aspect.breeding,
          (breeding) => editor.change({ aspects: withItem(sheet.aspects, { ...aspect, breeding }) })
        }
      />
    {/snippet}
  </NameList>
</Topic>
