<script lang="ts">
  import type { Element } from '@shared/cards';
  import { ELEMENT_SIGNS } from '@shared/element-signs';
  import Sign from './Sign.svelte';

  const { element }: { element: Element } = $props();
</script>

<Sign path={ELEMENT_SIGNS[element]} colour="var(--{element})" />
