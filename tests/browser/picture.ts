import type { Page } from 'playwright-core';
import { PNG } from 'pngjs';

/** The part of a screenshot that the border covers, in device pixels. */
export interface Picture {
  width: number;
  height: number;
  colourAt(x: number, y: number): number;
}

export async function photograph(page: Page): Promise<Picture> {
  const session = await page.context().newCDPSession(page);
  const shot = await session.send('Page.captureScreenshot', { optimizeForSpeed: true });
  await session.detach();
  const { width, data } = PNG.sync.read(Buffer.from(shot.data, 'base64'), { checkCRC: false });
  const { top, right, bottom } = await page.evaluate(() => {
    const box = document.querySelector('#border')?.getBoundingClientRect() ?? new DOMRect();
    const ratio = devicePixelRatio;
    return {
      top: Math.ceil(box.top * ratio),
      right: Math.floor(box.right * ratio),
      bottom: Math.floor(box.bottom * ratio),
    };
  });
  // A window that is no whole number of pixels ends in a blended row and column.
  return {
    width: Math.min(width, right) - 1,
    height: bottom - top - 1,
    colourAt: (x, y) => data.readUIntBE(((top + y) * width + x) * 4, 3),
  };
}

/** Finds the screen as whatever is not border, and counts the pixels that differ from a model of it. */
export function compare(
  picture: Picture,
  border: number,
  model: (x: number, y: number) => number,
  modelWidth = 320,
) {
  const { left, right, top, bottom } = boundsInside(picture, border);
  const scale = (right - left) / modelWidth;
  let wrongPixels = 0;
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const expected = model(Math.floor((x - left) / scale), Math.floor((y - top) / scale));
      if (picture.colourAt(x, y) !== expected) wrongPixels++;
    }
  }
  return { width: right - left, height: bottom - top, wrongPixels };
}

function boundsInside(picture: Picture, border: number) {
  let [left, right, top, bottom] = [picture.width, 0, picture.height, 0];
  for (let y = 0; y < picture.height; y++) {
    for (let x = 0; x < picture.width; x++) {
      if (picture.colourAt(x, y) === border) continue;
      left = Math.min(left, x);
      right = Math.max(right, x + 1);
      top = Math.min(top, y);
      bottom = y + 1;
    }
  }
  return { left, right, top, bottom };
}
