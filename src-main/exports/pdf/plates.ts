import type { Plate } from '../reading/plates';
import type { Images } from './images';
import type { Image, Part } from './input';

/** The maps, and then the web. Their lines stay lines, and their names stay text. */
export async function plateParts(plates: Plate[], images: Images): Promise<Part[]> {
  const parts = [
    { kind: 'plates' as const, anchor: 'maps', title: 'Maps', plates: [] as object[] },
    { kind: 'plates' as const, anchor: 'web', title: 'The Web', plates: [] as object[] },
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
  const paths = shapes.map(({ path, colour, width: thickness, dashed }) => {
    const paint = images.grey ? asGrey(colour) : colour;
    if (!thickness) return `<path d="${path}" fill="${paint}"/>`;
    const dashes = dashed ? ` stroke-dasharray="${thickness * 2} ${thickness * 3}"` : '';
    return `<path d="${path}" fill="none" stroke="${paint}" stroke-width="${thickness}"${dashes}/>`;
  });
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" stroke-linecap="round" stroke-linejoin="round">${paths.join('')}</svg>`;
  return images.use({ file: `${anchor}.svg`, bytes: Buffer.from(svg), width, shape: height / width }, title);
}

/** Any opacity is kept. */
function asGrey(colour: string): string {
  const [red = 0, green = 0, blue = 0] = Buffer.from(colour.slice(1), 'hex');
  const level = Buffer.of(0.3 * red + 0.59 * green + 0.11 * blue).toString('hex');
  return `#${level.repeat(3)}${colour.slice(7)}`;
}
