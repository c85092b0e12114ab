<script lang="ts">
  let {
    label,
    value = $bindable(),
    placeholder,
  }: { label: string; value: string; placeholder?: string } = $props();
</script>

<label class="labelled">
  <span>{label}</span>
  <input class="field" dir="auto" {placeholder} bind:value />
</label>
