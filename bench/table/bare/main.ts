// The yardstick: all 78 cards circling and spinning on an opaque canvas, with nothing else on the page.
import 'pixi.js/unsafe-eval';
import { CARD_IDS, type CardId } from '@shared/cards';
import { Application, Sprite, Texture } from 'pixi.js';

/** That of the deck on the table at 1440×900. */
const CARD_WIDTH = 80;

async function spriteOf(id: CardId): Promise<Sprite> {
  const picture = new Image();
  picture.src = `/cards/${id}.webp`;
  await picture.decode();
  const texture = Texture.from(await createImageBitmap(picture));
  return new Sprite({ texture, anchor: 0.5, scale: CARD_WIDTH / picture.width });
}

async function start(): Promise<void> {
  const app = new Application();
  await app.init({
    width: innerWidth,
    height: innerHeight,
    background: '#1f4a47',
    resolution: devicePixelRatio,
    autoDensity: true,
  });
  const cards = await Promise.all(CARD_IDS.map(spriteOf));
  app.stage.addChild(...cards);
  app.ticker.add(({ lastTime }) => {
    cards.forEach((card, index) => {
      const turn = lastTime / 900 + index;
      card.position.set(
        innerWidth * (0.5 + 0.35 * Math.cos(turn)),
        innerHeight * (0.5 + 0.35 * Math.sin(turn * 1.3)),
      );
      card.rotation = turn;
    });
  });
  document.body.style.cssText = 'margin: 0; overflow: hidden';
  document.body.append(app.canvas);
}

void start();
