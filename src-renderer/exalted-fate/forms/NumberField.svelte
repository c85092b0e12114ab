<script lang="ts">
  import Stepper from '../../ui/Stepper.svelte';

  interface Props {
    label: string;
    value: number;
    least?: number;
    most: number;
  }

  let { label, value = $bindable(), least = 0, most }: Props = $props();
</script>

<div class="labelled">
  <span aria-hidden="true">{label}</span><Stepper {label} {least} {most} bind:value />
</div>
