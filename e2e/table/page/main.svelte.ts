import '@fontsource-variable/cinzel';
import '@fontsource-variable/eb-garamond';
import '@fontsource-variable/inter';
import { flushSync, mount } from 'svelte';
import type { TableProps } from '../../../src-renderer/table/props';
import Table from '../../../src-renderer/table/Table.svelte';
import '../../../src-renderer/ui/theme.css';
import type { Showing } from '../showing';

let showing = $state.raw<Showing>({});
const calls: string[] = [];
const noCues: TableProps['cues'] = [];
const call =
  (name: string) =>
  (subject?: { id: string }): void =>
    void calls.push(subject ? `${name} ${subject.id}` : name);

const props: TableProps = {
  get view() {
    return showing.view ?? { deck: 78, discards: [], centre: { kind: 'empty' as const }, reading: false };
  },
  get cues() {
    return showing.cues ?? noCues;
  },
  get hand() {
    return showing.hand ?? null;
  },
  get inset() {
    return showing.inset ?? 72;
  },
  get speed() {
    return showing.speed ?? 1;
  },
  get volume() {
    return showing.volume ?? 0;
  },
  get onPlay() {
    return showing.playable ? call('play') : undefined;
  },
  get onAddCard() {
    return showing.view?.reading ? call('add') : undefined;
  },
  invitation: 'Ask a question, or click the deck to draw a card.',
  artOf: (id) => showing.art ?? `/cards/${id}.webp`,
  onDeck: call('deck'),
  onDiscards: call('discards'),
  onInspect: call('inspect'),
};

document.body.style.cssText = 'margin: 0; height: 100vh';
mount(Table, { target: document.body, props });
window.table = { calls, show: (change) => flushSync(() => (showing = { ...showing, ...change })) };
