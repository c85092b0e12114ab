import type { Subject, SubjectCommandOf } from '@shared/subjects';
import type { Play } from '../play';
import { changeProfile } from './profiles';
import type { World } from './state';

/** The entries in which a subject's name is not to count, with those of every double merged into it. */
export function dismissedFor({ profiles }: World, subject: Subject): string[] {
  return [subject, ...subject.merged].flatMap(({ id }) => profiles[id]?.dismissed ?? []);
}

export function dismissAppearance(
  play: Play,
  subject: Subject,
  { entry, dismissed }: SubjectCommandOf<'dismiss-appearance'>,
): void {
  const { world } = play.campaign;
  if (dismissedFor(world, subject).includes(entry) === dismissed) return;
  play.label = `${dismissed ? 'Dismiss' : 'Restore'} an appearance of ${subject.name}`;
  for (const { id } of dismissed ? [subject] : [subject, ...subject.merged]) {
    const others = (world.profiles[id]?.dismissed ?? []).filter((each) => each !== entry);
    changeProfile(play, id, { dismissed: dismissed ? [...others, entry] : others });
  }
}
