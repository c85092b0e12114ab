<script lang="ts">
  import { dieTitle, type Die } from '@shared/dice';

  const { dice, label }: { dice: Die[]; label?: string | null } = $props();
</script>

<ul class="row" aria-label={label ?? 'Dice'}>
  {#each dice as die, index (index)}
    <li class={[die.colour, { aside: die.setAside }]} aria-label={dieTitle(die)} title={dieTitle(die)}>
      {die.faces.join('+')}
    </li>
  {/each}
</ul>

<style>
  /* In the manuscript they lie within prose, whose lists have markers. */
  ul.row {
    gap: 0.2rem;
    padding: 0;
    list-style: none;
  }
  li {
    --die: #1a1a21;
    min-width: 1.45rem;
    padding: 0 0.3rem;
    border: 1px solid var(--die);
    border-radius: 0.3rem;
    background: var(--die);
    color: #fff8e8;
    font-weight: 650;
    line-height: calc(1.45rem - 2px);
    text-align: center;
  }
  .scarlet {
    --die: #b01f2c;
  }
  .stunt {
    --die: #974a05;
  }
  .decadence {
    --die: #5b3583;
    border-radius: 0.7rem 0.7rem 0.15rem 0.15rem;
  }
  .aside {
    border-style: dashed;
    background: none;
    color: var(--die);
    font-weight: 450;
    text-decoration: line-through;
  }
</style>
