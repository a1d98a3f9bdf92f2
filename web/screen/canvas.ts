import type { Dialect } from '../../interpreter/index.js';
import { make } from '../dom.js';

/** Each colour as the four bytes of an opaque pixel, read as one number. */
function rgbaOf(palette: readonly string[]): Uint32Array {
  const bytes = palette.flatMap((colour) =>
    [1, 3, 5, 7].map((at) => parseInt(`${colour}ff`.slice(at, at + 2), 16)),
  );
  return new Uint32Array(Uint8Array.from(bytes).buffer);
}

export function penOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('the browser has no canvas to draw on');
  return pen;
}

/** A canvas with one pixel for each of the machine's. */
export class PixelCanvas {
  readonly element: HTMLCanvasElement;
  private readonly image: ImageData;
  private readonly shown: Uint32Array;
  private readonly rgba: Uint32Array;

  constructor({ width, height, palette }: Dialect['picture']) {
    this.element = make('canvas', { width, height });
    this.element.style.setProperty('--width', String(width));
    this.element.style.setProperty('--height', String(height));
    this.image = new ImageData(width, height);
    this.shown = new Uint32Array(this.image.data.buffer);
    this.rgba = rgbaOf(palette);
  }

  /** A picture that has not changed is not drawn again. */
  draw(pixels: Uint8Array): void {
    const { shown, rgba } = this;
    let changed = false;
    for (let at = 0; at < shown.length; at++) {
      changed ||= shown[at] !== rgba[pixels[at]];
      shown[at] = rgba[pixels[at]];
    }
    if (changed) penOf(this.element).putImageData(this.image, 0, 0);
  }
}
