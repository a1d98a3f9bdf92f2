import { PNG } from 'pngjs';

/** Decodes with another library than the one that the command encodes with. */
export function readPng(bytes: Uint8Array) {
  const { width, height, data } = PNG.sync.read(Buffer.from(bytes));
  const colourAt = (x: number, y: number) => {
    const at = 4 * (y * width + x);
    return `#${data.toString('hex', at, at + 3)}`;
  };
  return { width, height, colourAt };
}
