<script lang="ts">
  import { ELEMENT_NAMES, type Element } from '@shared/cards';
  import { TOP_SKILL } from '@shared/fortunes-wheel/sheets';
  import type { CharacterView } from '@shared/fortunes-wheel/views';
  import RuleLink from '../../rules/RuleLink.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import { counted } from '@shared/words';
  import { useUiState } from '../ui-state.svelte';
  import { SKILL_IDEAS } from '../words';

  const { character, element }: { character: CharacterView; element: Element } = $props();
  const ui = useUiState();
  const left = $derived(character.unspentSkillPoints[element]);
  let name = $state('');
  let field: HTMLInputElement | undefined = $state();
  let points = $derived(Math.min(2, left));

  const set = (skill: string, to: number): Promise<boolean> =>
    ui.play({ type: 'set-skill', character: character.id, element, name: skill, points: to });

  /** For moving on: a skill that is typed but not yet added is kept. False if it is refused. */
  export async function addTyped(): Promise<boolean> {
    if (left <= 0 || !name.trim()) return true;
    const added = await set(name, points);
    if (added) name = '';
    return added;
  }

  async function add(): Promise<void> {
    if (!(await set(name, points))) return;
    name = '';
    field?.focus();
  }
</script>

<div class="row" role="group" aria-label="{ELEMENT_NAMES[element]} skills">
  {#each character.skills.filter((skill) => skill.element === element) as skill (skill.name)}
    <span class="skill">
      <span dir="auto">{skill.name} <b>{skill.points}</b></span>
      <button
        class="button plain icon small"
        aria-label="Lower {skill.name}"
        onclick={() => set(skill.name, skill.points - 1)}
      >
        −
      </button>
      {#if left > 0 && skill.points < TOP_SKILL}
        <button
          class="button plain icon small"
          aria-label="Raise {skill.name}"
          onclick={() => set(skill.name, skill.points + 1)}
        >
          +
        </button>
      {/if}
    </span>
  {/each}
  {#if left > 0}
    <form class="row" novalidate onsubmit={add}>
      <input
        class="field"
        dir="auto"
        aria-label="New skill"
        placeholder={SKILL_IDEAS[element]}
        bind:this={field}
        bind:value={name}
      />
      <Stepper label="Skill points" least={1} most={Math.min(TOP_SKILL, left)} bind:value={points} />
      <button class="button" aria-label="Add the skill">Add</button>
    </form>
  {/if}
  {#if left !== 0}
    <span class="hint small">
      <RuleLink rule="Skills">{counted(Math.abs(left), 'point')} {left > 0 ? 'left' : 'over'}</RuleLink>
    </span>
  {/if}
</div>

<style>
  .row {
    gap: 0.35rem;
  }
  .skill {
    display: inline-flex;
    align-items: center;
    padding-left: 0.55rem;
    border-radius: var(--radius);
    background: var(--hover);
    overflow-wrap: anywhere;
  }
  form {
    flex: 1 1 16rem;
  }
  input {
    flex: 1 1 7rem;
    width: 5rem;
  }
</style>
