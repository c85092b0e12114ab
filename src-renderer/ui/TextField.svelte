<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';

  type Props = { label: string; value: string; grow?: boolean } & HTMLInputAttributes;

  let { label, value = $bindable(), grow, ...rest }: Props = $props();
</script>

<label class={['labelled', { grow }]}>
  <span>{label}</span>
  <input class="field" dir="auto" {...rest} bind:value />
</label>
