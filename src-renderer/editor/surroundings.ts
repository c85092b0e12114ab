import { createContext } from 'svelte';
import type { Subject, SubjectCommand } from '@shared/subjects';
import type { CampaignView } from '@shared/views';
import type { PictureSize } from '../ui/shrink-picture';

/** All that an editor needs of the place where it is used: what can be mentioned, and where pictures are kept. */
export interface Surroundings {
  readonly id: string;
  readonly view: Pick<CampaignView, 'seating'>;
  readonly subjects: Subject[];
  subject(id: string): Subject | undefined;
  /** Gives the new subject's id. */
  addSubject(kind: Subject['kind'], name: string, more: { secret: boolean }): Promise<string | undefined>;
  changeWorld(command: SubjectCommand, sending: { repeatable: true }): Promise<boolean>;
  /** Gives the picture's name, or tells the player why it cannot be kept. */
  keepPicture(file: File, size: PictureSize): Promise<string | undefined>;
  /** Work that must be finished before the writing counts as saved. */
  readonly jobs: { track<T>(job: Promise<T>): Promise<T> };
}

export const [useSurroundings, provideSurroundings] = createContext<Surroundings>();
