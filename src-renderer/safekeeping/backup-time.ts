import { when } from '../ui/when';

/** "yesterday at 21:40" */
export function timeOf(at: number): string {
  return `${when(at)} at ${new Date(at).toLocaleTimeString('en-GB', { timeStyle: 'short' })}`;
}
