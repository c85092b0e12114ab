import type { Editor, EditorEvents } from '@tiptap/core';
import type { Surroundings } from './surroundings';

/** A long scroll keeps enough width to be read. */
const SIZE = { longest: 1600, narrowest: 1120 };

/** Keeps each picture with the campaign, and puts them in at `at`, wherever typing has moved that to meanwhile. */
export async function insertPictures(
  editor: Editor,
  campaign: Surroundings,
  files: File[],
  at: number,
): Promise<void> {
  const follow = ({ transaction }: EditorEvents['transaction']): number =>
    (at = transaction.mapping.map(at, -1));
  editor.on('transaction', follow);
  const nodes = [];
  for (const file of files) {
    const picture = await campaign.keepPicture(file, SIZE);
    if (picture) nodes.push({ type: 'picture', attrs: { picture, alt: file.name.replace(/\.\w+$/, '') } });
  }
  editor.off('transaction', follow);
  if (nodes.length === 0) return;
  // The caret goes on below them, unless the player has taken it elsewhere.
  const updateSelection = editor.state.selection.to === at;
  editor.commands.insertContentAt(at, updateSelection ? [...nodes, { type: 'paragraph' }] : nodes, {
    updateSelection,
  });
}
