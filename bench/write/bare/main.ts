import '@fontsource-variable/eb-garamond';
import { Editor } from '@tiptap/core';
import StarterKit from '@tiptap/starter-kit';
import { SCENE } from '../scene';

const editor = new Editor({
  element: document.body,
  extensions: [StarterKit],
  injectCSS: false,
  content: SCENE.map((text) => `<p>${text}</p>`).join(''),
});
// The manuscript's type and measure, so that both lay out the same lines.
editor.view.dom.style.cssText =
  "width: 40rem; margin: auto; font: 1.3rem/1.5 'EB Garamond Variable'; white-space: pre-wrap; outline: none";
editor.view.dom.spellcheck = false;
editor.commands.focus('end');
