<script lang="ts">
  interface Props {
    label: string;
    value: string;
    placeholder: string;
    /** The players read this, so it is set as prose. */
    aloud?: boolean;
  }

  let { label, value = $bindable(), placeholder, aloud = false }: Props = $props();
</script>

<label class="labelled">
  <span>{label}</span>
  <textarea class={['field', { prose: aloud }]} dir="auto" aria-label={label} {placeholder} bind:value
  ></textarea>
</label>

<style>
  textarea.field {
    min-height: 3.4rem;
  }
  .prose {
    line-height: 1.3;
  }
</style>
