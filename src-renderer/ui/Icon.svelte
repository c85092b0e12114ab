<script lang="ts" module>
  const PATHS = {
    back: 'M10 3 5 8l5 5',
    down: 'm4 6.5 4 4 4-4',
    more: 'M3 8h.5M7.75 8h.5M12.5 8h.5',
    redraw: 'M13 8a5 5 0 1 1-1.6-3.7M12 1.8v3h-3',
    plus: 'M8 3v10M3 8h10',
    pen: 'm3 13 .7-3L11 2.7 13.3 5 6 12.3ZM9.5 4.2l2.3 2.3',
    bin: 'M3 4.5h10M6.5 4.5v-2h3v2M4.5 4.5l.5 9h6l.5-9',
    die: 'M4.5 2.5h7a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2h-7a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2ZM5.5 5.5h.1M8 8h.1M10.5 10.5h.1',
    star: 'm8 2 1.8 3.9 4.2.5-3.1 2.9.8 4.2L8 11.4l-3.7 2.1.8-4.2L2 6.4l4.2-.5Z',
    undo: 'M5.5 3 2.5 6l3 3M2.5 6h7a3.5 3.5 0 0 1 0 7H7',
    redo: 'm10.5 3 3 3-3 3M13.5 6h-7a3.5 3.5 0 0 0 0 7H9',
    scissors:
      'M5.5 5.7 13.5 12M5.5 10.3 13.5 4M4 2.8a1.8 1.8 0 1 0 0 3.6 1.8 1.8 0 0 0 0-3.6ZM4 9.6a1.8 1.8 0 1 0 0 3.6 1.8 1.8 0 0 0 0-3.6Z',
    search: 'M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9ZM10.3 10.3l3.2 3.2',
    bold: 'M4.5 3h4a2.4 2.4 0 0 1 0 4.8h-4 4.6a2.6 2.6 0 0 1 0 5.2H4.5Z',
    italic: 'M7 3h5M4 13h5M9.5 3l-3 10',
    heading: 'M4 3v10M12 3v10M4 8h8',
    bullets: 'M2.5 4h.5M2.5 8h.5M2.5 12h.5M6 4h7.5M6 8h7.5M6 12h7.5',
    numbers: 'M2.2 3.3l1-.8v4M2 9.8c1.5-1.3 3 .3 0 3.2h2.4M7 4.5h6.5M7 11.5h6.5',
    quote: 'M6.5 8.5H3V4.5h3.5v4c0 2-1 3-2.5 3.5M13 8.5H9.5V4.5H13v4c0 2-1 3-2.5 3.5',
    lock: 'M3.5 7h9v6.5h-9ZM5.5 7V5a2.5 2.5 0 0 1 5 0v2',
    unlock: 'M3.5 7h9v6.5h-9ZM5.5 7V4.5a2.5 2.5 0 0 1 4.9-.7',
    seat: 'M8 2.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5ZM3 13.5c0-5 10-5 10 0',
    display: 'M2 3h12v8H2ZM5.5 13.5h5M8 11v2.5',
    picture: 'M2.5 3h11v10h-11ZM2.5 11.5l3.5-3.5 3 3 1.5-1.5 3 3M10.5 6h.1',
    enlarge: 'M9.5 2.5h4v4M13.5 2.5 9 7M6.5 13.5h-4v-4M2.5 13.5 7 9',
    strike: 'M2.5 8h11M11.3 4.6C10.3 2 4.8 2.3 4.8 5.2c0 .5.2 1 .5 1.2M4.6 11.2c1 2.9 6.8 2.6 6.8-.4v-.6',
    divider:
      'M3 6.5v3M1.7 7.2l2.6 1.6M1.7 8.8l2.6-1.6M8 6.5v3M6.7 7.2l2.6 1.6M6.7 8.8l2.6-1.6M13 6.5v3M11.7 7.2l2.6 1.6M11.7 8.8l2.6-1.6',
    table: 'M2.5 3h11v10h-11ZM2.5 6.3h11M2.5 9.7h11M6.5 3v10',
  };

  export type IconName = keyof typeof PATHS;
</script>

<script lang="ts">
  const { name }: { name: IconName } = $props();
</script>

<svg viewBox="0 0 16 16" aria-hidden="true" stroke-width={name === 'more' ? 2 : 1.4}>
  <path d={PATHS[name]} />
</svg>

<style>
  svg {
    flex: none;
    width: 1.2em;
    height: 1.2em;
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
