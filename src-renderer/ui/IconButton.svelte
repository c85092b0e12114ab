<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import Icon, { type IconName } from './Icon.svelte';

  type Props = { icon: IconName; label: string; small?: boolean } & HTMLButtonAttributes;

  const { icon, label, small, title = label, ...rest }: Props = $props();
</script>

<button type="button" class={['button plain icon', { small }]} aria-label={label} {title} {...rest}>
  <Icon name={icon} />
</button>
