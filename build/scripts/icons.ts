/** `npm run icons`: redraws the app's icons in `build/icons/` from the editor's logo. */
import { readFile } from 'node:fs/promises';
import { chromium } from '@playwright/test';
import { findChromium } from './machine.ts';

const SIZES = [16, 24, 32, 48, 64, 128, 256, 512];

const logo = await readFile('renderer/ui/logo.svg', 'base64');

/** The logo on a dark tile. `margin` and `inset` are shares of the side, around the tile and around the logo. */
function iconPage(size: number, margin: number, inset: number): string {
  const [outer, inner] = [Math.round(size * margin), Math.round(size * inset)];
  const radius = (size - 2 * outer) * 0.225;
  return `
    <div style="position: fixed; inset: ${outer}px; border-radius: ${radius}px; background: linear-gradient(#343843, #1a1c22)"></div>
    <img src="data:image/svg+xml;base64,${logo}" width="${size - 2 * inner}" style="position: fixed; inset: ${inner}px">`;
}

const executablePath = findChromium();
if (!executablePath) throw new Error('No Chromium or Chrome was found; install one, or set FLIPBAKE_CHROMIUM.');
const browser = await chromium.launch({ executablePath });
const page = await browser.newPage();

async function draw(name: string, size: number, margin: number, inset: number): Promise<void> {
  await page.setViewportSize({ width: size, height: size });
  await page.setContent(iconPage(size, margin, inset));
  await page.screenshot({ path: `build/icons/${name}.png`, omitBackground: true });
  console.log(`Wrote build/icons/${name}.png`);
}

// The small ones have no pixels to spare, and macOS wants a tenth of the side clear.
for (const size of SIZES) await draw(`${size}x${size}`, size, size > 32 ? 0.03 : 0, size > 32 ? 0.11 : 0.03);
await draw('mac', 1024, 0.098, 0.18);
await browser.close();
