import type { Editor } from '@tiptap/core';
import type { Surroundings } from './surroundings';

const LONGEST_SIDE = 1600;

/** Keeps each picture with the campaign, and puts it in at the caret. */
export async function insertPictures(editor: Editor, campaign: Surroundings, files: File[]): Promise<void> {
  for (const file of files) {
    const picture = await campaign.keepPicture(file, LONGEST_SIDE);
    if (!picture || editor.isDestroyed) continue;
    const attrs = { picture, alt: file.name.replace(/\.\w+$/, '') };
    editor
      .chain()
      .focus()
      .insertContent([{ type: 'picture', attrs }, { type: 'paragraph' }])
      .run();
  }
}
