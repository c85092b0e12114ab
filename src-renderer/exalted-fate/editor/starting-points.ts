import type { StartingPoints } from '@shared/exalted-fate/views';
import { live } from '../../campaign/live.svelte';
import { useUiState } from '../ui-state.svelte';

const NONE: StartingPoints = { characters: [], charms: [], spells: [] };

/** The ready-made characters, Charms and spells. Call it while a component starts. */
export function useStartingPoints(): () => StartingPoints {
  const { table } = useUiState();
  const asked = live(() => table.query({ type: 'starting-points' }));
  return () => (asked.current?.ok ? asked.current.value : NONE);
}
