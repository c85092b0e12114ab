<script lang="ts">
  let {
    label,
    placeholder,
    value = $bindable(),
  }: { label: string; placeholder?: string; value: string } = $props();
</script>

<label class="labelled">
  <span>{label}</span><input class="field" dir="auto" {placeholder} bind:value />
</label>
