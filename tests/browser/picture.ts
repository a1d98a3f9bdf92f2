import type { Page } from 'playwright-core';
import { PNG } from 'pngjs';
import { PALETTE } from '../../interpreter/index.js';

export const rgbOf = (cssColour: string): number => parseInt(cssColour.slice(1), 16);

/** The VIC-II's colours, as a picture has them. */
export const RGB = PALETTE.map(rgbOf);

/** For a place that is outside the model. */
const NO_COLOUR = -1;

export interface Picture {
  width: number;
  height: number;
  colourAt(x: number, y: number): number;
}

export function readPng(bytes: Buffer): Picture {
  const { width, height, data } = PNG.sync.read(bytes);
  return { width, height, colourAt: (x, y) => data.readUIntBE((y * width + x) * 4, 3) };
}

/** The part of the window that the border covers, in device pixels. */
export async function screenshot(page: Page): Promise<Picture> {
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
  const rgba = new DataView(data.buffer, data.byteOffset, data.length);
  // A window that is no whole number of pixels ends in a blended row and column.
  return {
    width: Math.min(width, right) - 1,
    height: bottom - top - 1,
    colourAt: (x, y) => rgba.getUint32(((top + y) * width + x) * 4) >>> 8,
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
  let [modelY, modelRow] = [-1, new Int32Array()];
  for (let y = top; y < bottom; y++) {
    if (modelY !== Math.floor((y - top) / scale)) {
      modelY = Math.floor((y - top) / scale);
      modelRow = new Int32Array(modelWidth).map((_, x) => model(x, modelY) ?? NO_COLOUR);
    }
    for (let x = left; x < right; x++)
      if (picture.colourAt(x, y) !== modelRow[Math.floor((x - left) / scale)]) wrongPixels++;
  }
  return { width: right - left, height: bottom - top, wrongPixels };
}

function boundsInside(picture: Picture, border: number) {
  let [left, right, top, bottom] = [picture.width, 0, picture.height, 0];
  for (let y = 0; y < picture.height; y++) {
    let [start, end] = [0, picture.width];
    while (start < end && picture.colourAt(start, y) === border) start++;
    while (start < end && picture.colourAt(end - 1, y) === border) end--;
    if (start === end) continue;
    left = Math.min(left, start);
    right = Math.max(right, end);
    top = Math.min(top, y);
    bottom = y + 1;
  }
  return { left, right, top, bottom };
}
