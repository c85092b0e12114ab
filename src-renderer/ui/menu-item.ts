export interface MenuItem {
  label: string;
  key?: string;
  /** Why it cannot be chosen. */
  disabled?: string | null;
  run: () => unknown;
}
