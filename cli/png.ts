import { encode } from 'fast-png';
import type { Dialect, HomeComputer } from '../interpreter/index.js';

/** In pixels of the PNG. Any machine's picture is enlarged to this width, inside this border. */
const PICTURE_WIDTH = 960;
const BORDER = 96;

function sizeOf({ picture }: Dialect): { scale: number; width: number; height: number } {
  const scale = Math.floor(PICTURE_WIDTH / picture.width);
  return { scale, width: picture.width * scale + 2 * BORDER, height: picture.height * scale + 2 * BORDER };
}

/** The screen inside its border, as the page saves it. */
export function photograph(computer: HomeComputer): Uint8Array {
  const { width, height } = sizeOf(computer.dialect);
  const palette = computer.dialect.picture.palette.map((colour) => [...Buffer.from(colour.slice(1), 'hex')]);
  return encode({ width, height, palette, channels: 1, data: enlargedPixels(computer) });
}

/** A colour's number for each pixel, row by row. */
function enlargedPixels(computer: HomeComputer): Uint8Array {
  const { picture } = computer.dialect;
  const { scale, width, height } = sizeOf(computer.dialect);
  const pixels = computer.screenPixels();
  const border = computer.borderColours();
  const margin = (border.length - picture.height) / 2;
  const borderAt = (y: number): number => border[Math.min(Math.max(y + margin, 0), border.length - 1)];
  const colourAt = (x: number, y: number): number =>
    x >= 0 && x < picture.width && y >= 0 && y < picture.height ? pixels[y * picture.width + x] : borderAt(y);
  const unscaled = (place: number): number => Math.floor((place - BORDER) / scale);
  const enlarged = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) enlarged[y * width + x] = colourAt(unscaled(x), unscaled(y));
  }
  return enlarged;
}
