import type { Display } from '../model/views.js';
import { make } from '../dom.js';
import { borderBars } from './border.js';
import { penOf, PixelCanvas } from './canvas.js';

/** In the pixels of the PNG. */
const SCREEN_WIDTH = 960;
const BORDER = 96;

/** The screen inside its border, as a PNG. */
export function screenshot(display: Display): Promise<Blob> {
  const { width, height } = display.dialect.picture;
  const scale = Math.floor(SCREEN_WIDTH / width);
  const picture = new PixelCanvas(display.dialect.picture);
  picture.draw(display.screenPixels());
  const canvas = make('canvas', {
    width: width * scale + 2 * BORDER,
    height: height * scale + 2 * BORDER,
  });
  const pen = penOf(canvas);
  borderBars(display).forEach(({ colour, top }, index) => {
    pen.fillStyle = colour;
    pen.fillRect(0, index === 0 ? 0 : BORDER + top * scale, canvas.width, canvas.height);
  });
  pen.imageSmoothingEnabled = false;
  pen.drawImage(picture.element, BORDER, BORDER, width * scale, height * scale);
  return new Promise((resolve, reject) =>
    canvas.toBlob((png) =>
      png ? resolve(png) : reject(new Error('the browser could not make the picture')),
    ),
  );
}
