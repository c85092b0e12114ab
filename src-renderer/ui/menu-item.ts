export interface MenuItem {
  label: string;
  key?: string;
  /** Why it cannot be chosen. */
  disabled?: string | null;
  /** It begins a group, so a line goes above it. */
  divided?: boolean;
  run: () => unknown;
}
