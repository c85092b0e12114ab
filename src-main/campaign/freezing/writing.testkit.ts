// Every kind of writing and revision, and what a GM shows and hides.
import { behindScreen, HOST, secretNoteKey, WHOLE_CAMPAIGN } from '@shared/seats';
import type { Player } from './player.testkit';

const add = ({ campaign, move }: Player, words: string, after?: string, secret = false) =>
  campaign.editor.addProse(move.id, words, after, secret).changed[0]!.id;

export function writeEveryKind(player: Player) {
  const { campaign } = player;
  const text = (words: string) => [{ type: 'text' as const, text: words }];
  const paragraph = { type: 'paragraph' as const, content: text('Café, “Wren”, 🜂 and 鐘.') };
  const item = [{ type: 'listItem' as const, content: [paragraph] }];
  const [id, label] = [...campaign.history.nameIndex.open][0]!;
  const rich = campaign.editor.addProse(player.move.id, [
    { type: 'heading', attrs: { level: 1 }, content: text('Every block') },
    {
      type: 'paragraph',
      content: [
        { type: 'mention', attrs: { id, label } },
        { type: 'hardBreak' },
        { type: 'text', text: 'Loudly.', marks: [{ type: 'bold' }, { type: 'italic' }] },
      ],
    },
    { type: 'blockquote', content: [paragraph] },
    { type: 'divider' },
    { type: 'paragraph', content: [{ type: 'text', text: 'Never.', marks: [{ type: 'strike' }] }] },
    {
      type: 'table',
      content: ['tableHeader', 'tableCell'].map((type) => ({
        type: 'tableRow',
        content: [{ type, content: [paragraph] }],
      })),
    },
    { type: 'bulletList', content: item },
    { type: 'orderedList', attrs: { start: 3 }, content: item },
    { type: 'picture', attrs: { picture: player.picture, alt: 'A dot' } },
  ]).changed[0]!.id;
  campaign.editor.write(add(player, 'Teh 🜂 last.'), 'The 🜄 last.');
  const [entry, into, moved] = ['w-frozen-scene', 'w-frozen-half', add(player, 'First half. Second half.')];
  for (const change of [
    { type: 'add-scene', entry, after: rich, title: 'A break', summary: 'In short.', date: 'Lammas' },
    { type: 'describe', entry, opensSession: true, sessionName: 'Low water' },
    { type: 'split', entry: moved, into, head: 'First half.', tail: 'Second half.' },
    { type: 'describe', entry: into, leftOut: true },
    { type: 'conceal', entry: into, secret: true },
    { type: 'move', entry: moved, after: rich },
    { type: 'remove', entry: moved },
  ] as const)
    campaign.reviser.revise(player.move.id, [change]);
  for (const kind of ['undo', 'undo', 'redo'] as const) campaign.reviser.undoOrRedo(player.move.id, kind);
  campaign.editor.strike(add(player, 'Struck out.', rich), true);
  const spared = add(player, 'Put back.', rich);
  campaign.editor.strike(spared, true);
  campaign.editor.strike(spared, false);
  campaign.host.rename(`${campaign.history.name}, frozen`);
}

/** It leaves the campaign with a GM. */
export function showAndHide(player: Player) {
  const { campaign } = player;
  player.do({ type: 'seating', command: { type: 'set-style', style: 'gm' } });
  const piece = { kind: 'handout', title: 'A letter', picture: null, text: 'Come at low water.' } as const;
  player.do({ type: 'stage', command: { type: 'show', piece } });
  const shown = campaign.view().stage.shown[0]!.id;
  for (const command of [
    { type: 'blank', blank: true },
    { type: 'lower' },
    { type: 'show-again', shown },
    { type: 'take-back', shown },
    { type: 'show', piece },
  ] as const)
    player.do({ type: 'stage', command });
  campaign.editor.conceal(add(player, 'Made secret.'), true);
  campaign.editor.conceal(add(player, 'Revealed.', undefined, true), false);
  campaign.editor.write(secretNoteKey(HOST, WHOLE_CAMPAIGN), 'The bell is a lie.');
  campaign.sit(behindScreen(HOST));
  for (const name of ['The Stranger', 'The Other'])
    player.do({ type: 'notebook', command: { type: 'introduce', name } });
  player.do({ type: 'draw' });
  player.do({
    type: 'secret',
    command: { type: 'reveal-character', character: campaign.view().seating.hidden[0]!.id },
  });
  const candidates = ['Salt', 'Rust', 'Rot'].map((name) => ({ name }));
  const seal = { type: 'seal' as const, question: 'What ate the rope?', candidates };
  const { mysteries } = player.do({ type: 'oracle', command: { type: 'mystery', command: seal } }).view
    .oracle;
  player.do({ type: 'secret', command: { type: 'reveal-mystery', mystery: mysteries.at(-1)!.id } });
  campaign.sit(HOST);
}
