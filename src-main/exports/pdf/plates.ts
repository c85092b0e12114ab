import { pathOf, type Plate } from '../reading/plates';
import { PART_NAMES } from '../reading/wording';
import type { Images } from './images';
import type { Image, Part } from './input';

/** The maps, and then the web. Their lines stay lines, and their names stay text. */
export async function plateParts(plates: Plate[], images: Images): Promise<Part[]> {
  const parts = [
    { kind: 'plates' as const, anchor: 'maps', title: PART_NAMES.plates, plates: [] as object[] },
    { kind: 'plates' as const, anchor: 'web', title: PART_NAMES.web, plates: [] as object[] },
  ];
  for (const plate of plates) {
    const { kind, width, height, labels } = plate;
    parts[kind === 'map' ? 0 : 1]?.plates.push({
      width,
      height,
      labels,
      caption: kind === 'map' ? plate.title : '',
      paper: images.grey ? '#ffffff' : plate.paper,
      layers: [await images.ground(plate), shapesOf(plate, images)].filter(Boolean),
      cards: plate.cards.map(({ picture, card, ...place }) => ({
        ...place,
        picture: images.picture(picture, '') ?? (card && images.card({ id: card, orientation: 'day' })),
      })),
    });
  }
  return parts.filter((part) => part.plates.length > 0);
}

function shapesOf({ anchor, title, width, height, shapes }: Plate, images: Images): Image {
  const paths = shapes.map((shape) =>
    pathOf(images.grey ? { ...shape, colour: asGrey(shape.colour) } : shape),
  );
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" stroke-linecap="round" stroke-linejoin="round">${paths.join('')}</svg>`;
  return images.use({ file: `${anchor}.svg`, bytes: Buffer.from(svg), width, shape: height / width }, title);
}

/** Any opacity is kept. */
function asGrey(colour: string): string {
  const [red = 0, green = 0, blue = 0] = Buffer.from(colour.slice(1), 'hex');
  const level = Buffer.of(0.3 * red + 0.59 * green + 0.11 * blue).toString('hex');
  return `#${level.repeat(3)}${colour.slice(7)}`;
}
