import sharp from 'sharp';
import { aboutKey } from '@shared/notebook';
import { AUDITOR } from '../engine/exalted-fate/ready-made';
import { STARTING_CHARMS } from '../engine/exalted-fate/starting-points';
import { Story } from '../campaign/samples/story';
import { CampaignHost, createCampaign } from '../campaign/host';
import { SeatSession } from '../campaign/session';
import { addPicture } from '../saves/pictures';

export const TITLE = 'Café <b>"Noir"</b> & </style> Co';
export const WREN = 'Ana "Wren" Holt';
export const MARKED_NAME = '<i>*Bo*</i> [[x]] | #1';
export const MARKUP = '**not bold** <script>alert(1)</script> [a](b) # & &amp; `c`?';
const SCRIPTS = ['Señora Žofie ærø', '灯台の鐘が鳴った', 'שלום עולם', 'مرحبا', '🔔'];
export const AWKWARD_NAMES = ['East/West: Why?', 'East West Why', 'NUL', 'nul', 'Map.png'];

/** A word or phrase from every piece of the player's writing, in order. */
export const WRITING = [
  'The ferry was late',
  'What she carried',
  'a lantern',
  'its spare wick',
  'third bell',
  'Nobody rows at slack water',
  ...SCRIPTS,
  'So the gate is shut',
  'Morning finds the quay empty',
  ...Array.from({ length: 14 }, (_, index) => `Watch ${index + 1} passes`),
  'The last lamp goes out',
];

const marks = (...types) => types.map((type) => ({ type }));
export const text = (text, ...types) => ({ type: 'text', text, marks: marks(...types) });
export const p = (...content) => ({
  type: 'paragraph',
  content: content.map((each) => (typeof each === 'string' ? text(each) : each)),
});
const row = (type, ...cells) => ({
  type: 'tableRow',
  content: cells.map((each) => ({ type, content: [p(each)] })),
});
const item = (...content) => ({ type: 'listItem', content });

/** Red above and blue below, so that a test can tell which way up it is. */
function flag(width, height) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <rect width="100%" height="50%" fill="#c22"/><rect y="50%" width="100%" height="50%" fill="#22c"/></svg>`;
  return sharp(Buffer.from(svg)).webp().toBuffer();
}

export async function play(folder, about, tell) {
  createCampaign(folder, { name: 'A test', game: 'fortunes-wheel', style: 'solo', ...about });
  const campaign = new SeatSession(new CampaignHost(folder));
  try {
    await tell(new Story(campaign), campaign);
  } finally {
    campaign.host.close();
  }
  return folder;
}

/** Three scenes in two sessions, with every kind of writing and every awkward name. */
export function writeAwkwardCampaign(folder: string) {
  return play(folder, { name: TITLE }, async (story, campaign) => {
    const picture = addPicture(folder, await flag(900, 400));
    story.do({ type: 'set-art', art: { 'major-16': addPicture(folder, await flag(300, 527)) } });
    story.title('East/West: Why?');
    const scores = { fire: 3, earth: 8, water: 9, air: 2 };
    story.play(
      { type: 'enter-character', name: WREN, role: 'ferry pilot', scores, fortune: 20 },
      { cards: 'APer 8Swr M7r M10' },
    );
    const wren = story.idOf(WREN);
    story.play({ type: 'edit-character', character: wren, portrait: picture });
    story.play({ type: 'set-skill', character: wren, name: 'Rowing', element: 'earth', points: 3 });
    story.note(aboutKey(wren), 'Tall, and always damp.');
    story.notebook({ type: 'introduce', name: MARKED_NAME });
    for (const name of AWKWARD_NAMES) story.notebook({ type: 'add-topic', kind: 'place', name });
    story.notebook({ type: 'add-topic', kind: 'thread', name: 'Who rang?', segments: 6 });
    const mention = { type: 'mention', attrs: { id: wren, label: 'an older name' } };
    campaign.editor.addProse('rich', [
      p(
        'The ferry was late, and ',
        mention,
        ' was ',
        text('furious', 'bold'),
        ' and ',
        text('cold', 'italic'),
        '.',
      ),
      { type: 'heading', attrs: { level: 1 }, content: [text('What she carried')] },
      {
        type: 'bulletList',
        content: [item(p('a lantern'), { type: 'bulletList', content: [item(p('its spare wick'))] })],
      },
      { type: 'orderedList', attrs: { start: 3 }, content: [item(p('third bell')), item(p('fourth bell'))] },
      { type: 'blockquote', content: [p('Nobody rows at slack water.', { type: 'hardBreak' }, 'Nobody.')] },
      { type: 'picture', attrs: { picture, alt: 'The harbour flag' } },
      { type: 'divider' },
      p('She was ', text('never', 'strike'), ' afraid.'),
      { type: 'table', content: [row('tableHeader', 'Stores', 'Count'), row('tableCell', 'Rope', '3')] },
      ...SCRIPTS.map((each) => p(each)),
      p('A pasted\u0008 control and half an emoji\ud83d.'),
      p('? not a question -> [N:Nobody]'),
    ]);
    story.write(
      `Look!@${WREN} met @${MARKED_NAME} at ${AWKWARD_NAMES.map((name) => `@${name}`).join(', ')}.`,
    );
    story.do({ type: 'ask', question: MARKUP, kind: 'yes-no' }, { cards: 'M16r' });
    story.interpret('So the gate is shut.');
    story.do({ type: 'end-scene' });

    story.title('NUL');
    story.write('Morning finds the quay empty.');
    story.do({ type: 'spread', subject: 'The quay', kind: 'place' }, { cards: 'M18 5Per KnCu 3Wa' });
    const opposition = { kind: 'difficulty', name: 'The gate', value: 9 };
    story.play(
      { type: 'act', purpose: 'force the gate', actor: { character: wren, element: 'earth' }, opposition },
      { cards: '2Cu' },
    );
    story.do({ type: 'end-session' });

    story.title('The long night');
    for (let watch = 1; watch <= 14; watch++) {
      story.write(
        `Watch ${watch} passes. ${'The tide turns over in its sleep and the ropes creak. '.repeat(1 + (watch % 5))}`,
      );
      story.do(
        { type: 'ask', question: `Is lamp ${watch} lit?`, kind: 'yes-no' },
        { cards: `wands-${watch}` },
      );
    }
    story.write(`The last lamp goes out, and @${WREN} sleeps.`);
  });
}

/** A whole starting character of Wheel of Exalted Fate, and a veteran with more Charms than a page holds. */
export function writeLongSheets(folder: string) {
  return play(folder, { game: 'exalted-fate' }, (story) => {
    for (const sheet of [AUDITOR, { ...AUDITOR, name: 'The Veteran', charms: STARTING_CHARMS }]) {
      story.play({ type: 'create-character', sheet }, { dice: [1, 2, 3, 4, 5, 6, 1] });
      const character = story.idOf(sheet.name);
      story.play({
        type: 'earn-experience',
        character,
        text: 'Made a magistrate talk without asking him anything.',
      });
      story.note(aboutKey(character), 'People tell her things.');
    }
  });
}
