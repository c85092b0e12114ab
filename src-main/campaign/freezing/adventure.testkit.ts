import { blankPart, type Adventure } from '@shared/adventure/model';
import type { Player } from './player.testkit';

export function beginAdventure(player: Player, adventure: Adventure) {
  const loose = blankPart('loose', 'passage', 'An aside');
  const next = { ...adventure, title: 'Next week', parts: [...adventure.parts, loose] };
  for (const command of [
    { type: 'save', adventure: next, shelved: 'next' },
    { type: 'save', adventure: next, shelved: 'spare' },
    { type: 'delete', shelved: 'spare' },
    { type: 'take-down', shelved: 'next' },
    { type: 'begin' },
    { type: 'read-on' },
  ])
    player.do({ type: 'adventure', command });
  for (const command of [{ type: 'load', adventure }, { type: 'take', hero: 0 }, { type: 'begin' }])
    player.do({ type: 'adventure', command });
  const handout = player.campaign.history.timeline.state.adventure!.text.parts.find(
    ({ kind }) => kind === 'handout',
  )!;
  for (const command of [
    ...Array(3).fill({ type: 'choose', choice: 0 }),
    { type: 'reveal', part: handout.id },
    { type: 'return', reached: 0 },
  ])
    player.do({ type: 'adventure', command });
}
