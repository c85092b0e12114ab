import type { Editor } from '@tiptap/core';
import type { EditorProps } from '@tiptap/pm/view';
import { shownCaption } from '@shared/pictures';
import { followPosition } from './follow-position';
import type { Surroundings } from './surroundings';

/** A long scroll keeps enough width to be read. */
export const PICTURE_SIZE = { longest: 1600, narrowest: 1120 };

/** A file's name is the first caption, unless a camera or the clipboard made it up. */
const captionOf = (file: string): string => shownCaption(file.replace(/\.\w+$/, ''));

/** `add` gives false if there were no files, which leaves the paste or the drop to the editor. */
export function takingPictures(add: (files: File[], dropped?: number) => boolean): EditorProps {
  return {
    // A word processor puts a picture of the text on the clipboard too.
    handlePaste: (_view, { clipboardData: data }) =>
      !data?.getData('text/plain') && add([...(data?.files ?? [])]),
    handleDrop: (view, { dataTransfer, clientX: left, clientY: top }) =>
      add([...(dataTransfer?.files ?? [])], view.posAtCoords({ left, top })?.pos),
  };
}

/** Keeps each picture with the campaign, and puts them in at `at`, wherever typing has moved that to meanwhile. */
export async function insertPictures(
  editor: Editor,
  campaign: Surroundings,
  files: File[],
  at: number,
): Promise<void> {
  const moved = followPosition(editor, at, -1);
  const nodes = [];
  for (const file of files) {
    const picture = await campaign.keepPicture(file, PICTURE_SIZE);
    if (picture) nodes.push({ type: 'picture', attrs: { picture, alt: captionOf(file.name) } });
  }
  at = moved();
  if (nodes.length === 0) return;
  // A cell holds only text, so a picture goes below the table.
  const place = editor.state.doc.resolve(at);
  if (place.depth > 3 && place.node(-1).type.spec.tableRole) at = place.after(-3);
  // The caret goes on below them, unless the player has taken it elsewhere.
  const updateSelection = editor.state.selection.to === at;
  editor.commands.insertContentAt(at, updateSelection ? [...nodes, { type: 'paragraph' }] : nodes, {
    updateSelection,
  });
}
