import type { Outline } from '@shared/journal';
import { compareMoments, type Moment } from '@shared/subjects';

// Ties, pins and ink are dated by the game's own count of scenes. The journal's numbers differ from it once its
// scene breaks have been moved, added or removed.

/** The scene of play whose end a scene of the journal shows. */
export function playedAt(outline: Outline, index: number): Moment {
  return outline.findLast(({ played }, each) => each <= index && played)?.played ?? { session: 1, scene: 1 };
}

/** The scene of the journal in which a scene of play is read. */
export function readAt(outline: Outline, moment: Moment): Moment & { title: string } {
  let found: Outline[number] | undefined;
  for (const scene of outline) {
    if (!scene.played || compareMoments(scene.played, moment) > 0) continue;
    if (!found?.played || compareMoments(found.played, scene.played) < 0) found = scene;
  }
  return found ?? { ...moment, title: '' };
}

export function sceneWords({ session, scene, title }: Moment & { title: string }): string {
  return `Session ${session} · ${title || `Scene ${scene}`}`;
}
