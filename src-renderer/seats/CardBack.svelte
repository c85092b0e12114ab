<svg viewBox="0 0 40 70" aria-hidden="true">
  <rect x="1" y="1" width="38" height="68" rx="3" fill="#1c2250" stroke-width="2" />
  <g fill="none" stroke-width="1.2">
    <circle cx="20" cy="35" r="13" /><circle cx="20" cy="35" r="4" />
    <path d="M20 19v32M4 35h32M11 26l18 18M29 26 11 44" />
  </g>
</svg>

<style>
  svg {
    display: block;
    flex: none;
    width: var(--width, 100%);
    stroke: var(--gold);
  }
</style>
