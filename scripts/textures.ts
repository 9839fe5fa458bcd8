/** Draws the cloth of the tables, as tiles of light and dark fibres that go over any colour. */

import { writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';

/** Runs in a page, and gives the tile as a data address. */
function drawTile(cloth: 'felt' | 'linen'): string {
  const size = cloth === 'felt' ? 192 : 128;
  const canvas = Object.assign(document.createElement('canvas'), { width: size, height: size });
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('there is no canvas');
  // Seeded, so that the files change only when the drawing does.
  let state = 1;
  const random = (): number => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  for (let fibre = 0; fibre < (cloth === 'felt' ? 9000 : 900); fibre += 1) {
    const [x, y] = [random() * size, random() * size];
    const angle = cloth === 'felt' ? random() * 2 * Math.PI : (Math.floor(random() * 2) * Math.PI) / 2;
    const length = cloth === 'felt' ? 2 + random() * 5 : 10 + random() * 50;
    const [across, down, curl] = [
      Math.cos(angle) * length,
      Math.sin(angle) * length,
      cloth === 'felt' ? random() - 0.5 : 0,
    ];
    const isLight = random() < 0.5;
    pen.strokeStyle = cloth === 'felt' ? (isLight ? '#ffffff08' : '#00000010') : isLight ? '#ffffff30' : '#4a3c1e0a';
    pen.beginPath();
    // A fibre that leaves one edge comes in at the other.
    for (const [left, top] of [-size, 0, size].flatMap((dx) =>
      [-size, 0, size].map((dy) => [x + dx, y + dy] as const),
    )) {
      pen.moveTo(left, top);
      pen.quadraticCurveTo(left + across / 2 - down * curl, top + down / 2 + across * curl, left + across, top + down);
    }
    pen.stroke();
  }
  // A few shades are as good as many, and make a far smaller file.
  const image = pen.getImageData(0, 0, size, size);
  for (let at = 0; at < image.data.length; at += 4) {
    const light = (((image.data[at] ?? 0) / 127.5 - 1) * (image.data[at + 3] ?? 0)) / (cloth === 'felt' ? 1 : 3);
    const [shade, alpha] = [light > 0 ? 255 : 0, Math.min(Math.round(Math.abs(light) / 6), 3)];
    image.data.set(alpha ? [shade, shade, shade, alpha * (light > 0 && cloth === 'linen' ? 18 : 6)] : [0, 0, 0, 0], at);
  }
  pen.putImageData(image, 0, 0);
  return canvas.toDataURL('image/webp', 1);
}

export async function writeTextures(page: Page): Promise<void> {
  for (const cloth of ['felt', 'linen'] as const) {
    const [, base64 = ''] = (await page.evaluate(drawTile, cloth)).split(',');
    writeFileSync(`www/art/${cloth}.webp`, base64, 'base64');
  }
}
