// Paints each starter's card with the game's own `draw`, a moment into play.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { minifiedLibrary } from '../src/site/bundle-library.ts';
import { launchOptions } from './browser.ts';

const FOLDER = 'src/workshop/starters';

/** The code that sets each scene, and how far down the picture the card begins. */
const POSES: Record<string, [code: string, top: number]> = {
  blank: ['', 60],
  breakout: [
    'bricks = bricks.filter((b, i) => i < 19 || (i * 7) % 5 < 2); state = "playing"; ball.position = xy(150, 330); ball.velocity = xy(330, -330); play(14)',
    58,
  ],
  pong: [
    '[you.score, computer.score, you.y, state] = [3, 2, 250, "playing"]; ball.velocity = xy(-520, 170); play(16)',
    4,
  ],
  golf: ['startHole(2); angle = -0.45; power = 0.9', 20],
  pool: ['play(70, "Space"); play(24)', 20],
  pinball: [
    'world.set("balls", "ball", { position: xy(200, 185) }); lit.add("lane 149"); glow["bumper 135"] = 0.5',
    68,
  ],
  slingshot: ['play(25, "ArrowRight")', 0],
};

const HOST = `
Object.assign(globalThis, Carom);
const canvas = Object.assign(document.createElement('canvas'), { width: 640, height: 480 });
const [keys, pressed, pointers, pointer] = [new Set(), new Set(), [], { x: 0, y: 0 }];
const [random, beep] = [() => 0.5, () => {}];
function play(updates, key) {
  keys.add(key);
  for (let i = 0; i < updates; i++) update(1 / 60);
  keys.clear();
}
function card(top) {
  const picture = Object.assign(document.createElement('canvas'), { width: 640, height: 400 });
  const ctx = picture.getContext('2d');
  ctx.scale(640 / canvas.width, 640 / canvas.width);
  ctx.translate(0, -top);
  ctx.fillText = () => {};
  draw(ctx);
  // The page is the colour of the games' paper, and a card has to stand out from it.
  ctx.resetTransform();
  Object.assign(ctx, { globalCompositeOperation: 'multiply', fillStyle: '#f7f5ef' });
  ctx.fillRect(0, 0, 640, 400);
  return picture.toDataURL('image/webp', 0.85).split(',')[1];
}`;

const library = await minifiedLibrary('iife');
const browser = await chromium.launch(launchOptions());
const page = await browser.newPage();
mkdirSync(`${FOLDER}/pictures`, { recursive: true });
for (const [name, [pose, top]] of Object.entries(POSES)) {
  const game = readFileSync(`${FOLDER}/${name}.js`, 'utf8');
  const script = `${library}\n{${HOST}\n${game}\n${pose};\ncard(${top})}`;
  writeFileSync(`${FOLDER}/pictures/${name}.webp`, await page.evaluate<string>(script), 'base64');
}
await browser.close();
