<script lang="ts">
  interface Props {
    label: string;
    value: number;
    /** These stop the buttons. A typed number goes through as it is, for the engine to refuse in words. */
    least?: number;
    most?: number;
  }

  let { label, value = $bindable(), least = 0, most = 99 }: Props = $props();

  function type(event: Event & { currentTarget: HTMLInputElement }): void {
    const typed = event.currentTarget.valueAsNumber;
    if (!Number.isNaN(typed)) value = typed;
  }
</script>

<span>
  <button
    type="button"
    tabindex="-1"
    aria-label="Less: {label}"
    disabled={value <= least}
    onclick={() => (value -= 1)}
  >
    −
  </button>
  <input
    type="number"
    aria-label={label}
    aria-valuemin={least}
    aria-valuemax={most}
    {value}
    oninput={type}
    onfocus={(event) => event.currentTarget.select()}
    onblur={(event) => (event.currentTarget.value = String(value))}
    onkeydown={(event) => {
      if ((event.key === 'ArrowUp' && value >= most) || (event.key === 'ArrowDown' && value <= least))
        event.preventDefault();
    }}
  />
  <button
    type="button"
    tabindex="-1"
    aria-label="More: {label}"
    disabled={value >= most}
    onclick={() => (value += 1)}
  >
    +
  </button>
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    width: fit-content;
    height: 2.1rem;
    overflow: hidden;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--raised);
  }
  span:has(:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: -1px;
  }
  button {
    width: 1.55rem;
    color: var(--quiet);
  }
  button:hover:enabled {
    background: var(--hover);
    color: var(--text);
  }
  button:disabled {
    opacity: 0.35;
    cursor: default;
  }
  input {
    min-width: 1.6rem;
    max-width: 3.5rem;
    padding: 0;
    border: 0;
    outline: none;
    background: none;
    font-weight: 600;
    text-align: center;
    field-sizing: content;
  }
  input::-webkit-inner-spin-button {
    display: none;
  }
</style>
