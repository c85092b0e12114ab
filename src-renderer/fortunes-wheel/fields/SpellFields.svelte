<script lang="ts">
  import type { SpellDesign } from '@shared/fortunes-wheel/sheets';
  import { ELEMENT_CHOICES } from '../words';
  import Pick from '../../ui/Pick.svelte';
  import TextField from '../../ui/TextField.svelte';

  let { design = $bindable() }: { design: SpellDesign } = $props();
</script>

<TextField label="Effect" placeholder="What it does, how far and for how long" bind:value={design.effect} />
<div class="row">
  <Pick label="Master Element, which it drains" choices={ELEMENT_CHOICES} bind:value={design.master} />
  <Pick label="Target Element" choices={ELEMENT_CHOICES} bind:value={design.target} />
</div>
<p class="hint">Drain is taken from 11, so a spell with a higher Drain costs less energy to cast.</p>

<style>
  .row {
    display: grid;
    grid-template-columns: 1fr 1fr;
    align-items: end;
  }
</style>
