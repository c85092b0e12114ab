import type { AnyExtension } from '@tiptap/core';
import { divider } from './divider';
import { kit } from './kit';
import { mentioning } from './mentions/extension.svelte';
import { mentionNode } from './mentions/node';
import { pasting } from './paste/extension';
import { pictureNode } from './picture-node.svelte';
import { spelling } from './spelling/extension';
import type { Surroundings } from './surroundings';
import { tableNodes } from './table';
import { typography } from './typography/extension';

/**
 * Exactly what `Prose` can hold, and all that helps to write it. An editor with a document or a history of its own
 * filters out the extensions named `doc` and `undoRedo`.
 */
export function extensionsFor(campaign: Surroundings): AnyExtension[] {
  return [
    ...kit(),
    mentionNode(campaign),
    mentioning(campaign),
    pictureNode(campaign),
    divider,
    ...tableNodes,
    typography,
    pasting(campaign),
    spelling(campaign),
  ];
}
