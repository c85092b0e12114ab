<script lang="ts">
  import { MOST_POINTS, type CommandOf } from '@shared/exalted-fate/commands';
  import { TRAIT_TERMS } from '@shared/exalted-fate/terms';
  import type { CharacterView } from '@shared/exalted-fate/views';
  import NumberField from '../../ui/NumberField.svelte';
  import CommandForm from './CommandForm.svelte';

  const { character }: { character: CharacterView } = $props();
  const to: Omit<CommandOf<'correct'>, 'type' | 'character'> = $state({ stress: {}, uses: {} });
  const points = $derived([
    { key: 'fate', label: 'FATE', now: character.fate },
    { key: 'essence', label: 'Essence', now: character.essence },
    { key: 'experience', label: 'Experience', now: character.experience.length },
  ] as const);
</script>

<CommandForm
  title="Correct {character.sheet.name}"
  about="The table has the last word. The journal records each change."
  rule="Corrections"
  verb="Correct"
  command={{ type: 'correct', character: character.id, ...$state.snapshot(to) }}
>
  <div class="fields">
    {#each points as { key, label, now } (key)}
      <NumberField
        {label}
        most={MOST_POINTS[key]}
        bind:value={() => to[key] ?? now, (value) => (to[key] = value)}
      />
    {/each}
    {#each character.traits as { trait, stress } (trait)}
      <NumberField
        label="{TRAIT_TERMS[trait].name} stress"
        most={MOST_POINTS.stress}
        bind:value={() => to.stress[trait] ?? stress, (value) => (to.stress[trait] = value)}
      />
    {/each}
    {#each character.uses as { use, name, used } (use)}
      <NumberField
        label="Uses of {name}"
        most={MOST_POINTS.uses}
        bind:value={() => to.uses[use] ?? used, (value) => (to.uses[use] = value)}
      />
    {/each}
  </div>
</CommandForm>

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(7rem, 1fr));
    align-items: end;
    gap: 0.75rem;
  }
</style>
