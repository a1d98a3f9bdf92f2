import type { Terminal } from '@xterm/xterm';
import type { Dialect } from '../../interpreter/index.js';
import type { Display } from '../model/views.js';
import { borderBars, gradientOf } from './border.js';
import { PixelCanvas } from './canvas.js';
import { CellWriter, COLUMNS } from './cell-writer.js';
import { type Room, scaleToFit } from './room.js';
import { keepScaled } from './scale.js';
import { openTerminal } from './terminal.js';
import { Transcript } from './transcript.js';

interface MonitorElements {
  border: HTMLElement;
  picture: HTMLElement;
  transcript: HTMLElement;
}

/**
 * Shows a machine's screen inside its border: plain text in the terminal, and anything else on a canvas in its place.
 * The canvas also shows text whose scale is not whole, where a font would leave seams between the cells.
 * A frame in which nothing changed is not drawn.
 */
export class Monitor {
  private readonly writer = new CellWriter();
  private room: Room = { width: 0, height: 0, isPhone: false };
  private shown?: { readonly dialect: Dialect; readonly canvas: PixelCanvas };

  private constructor(
    private readonly border: HTMLElement,
    private readonly picture: HTMLElement,
    private readonly terminal: Terminal,
    private readonly transcript: Transcript,
  ) {
    keepScaled(terminal, picture, (room) => (this.room = room));
  }

  static async open({ border, picture, transcript }: MonitorElements): Promise<Monitor> {
    const terminal = await openTerminal(picture);
    return new Monitor(border, picture, terminal, new Transcript(transcript));
  }

  show(display: Display, isBusy: boolean): void {
    const { dialect, isPlainText } = display;
    const { background, lowerCase, blanked } = display.screenMode();
    const scale = scaleToFit(dialect.picture, this.room);
    this.showBorder(display, scale);
    this.setStyle('--background', dialect.picture.palette[background]);
    this.border.classList.toggle('blanked', blanked && isPlainText);
    if (this.border.classList.toggle('graphic', !isPlainText || !Number.isInteger(scale)))
      this.canvasFor(dialect).draw(display.screenPixels(), scale);
    this.transcript.setBusy(isBusy);
    this.transcript.show(display.screenText());

    // The terminal draws late, so it is kept up to date behind the canvas, if the text is of its size.
    const changes = dialect.text.columns === COLUMNS && this.writer.changes(display.screenCells(), lowerCase);
    if (changes) this.terminal.write(changes);
  }

  private showBorder(display: Display, scale: number): void {
    const bars = borderBars(display);
    const lineHeight = scale / devicePixelRatio;
    this.setStyle('--border', bars[0].colour);
    this.setStyle('--bars', gradientOf(bars, display.dialect.picture.height * lineHeight, lineHeight));
  }

  private canvasFor(dialect: Dialect): PixelCanvas {
    if (this.shown?.dialect !== dialect) {
      this.shown?.canvas.element.remove();
      this.shown = { dialect, canvas: new PixelCanvas(dialect.picture) };
      this.picture.append(this.shown.canvas.element);
    }
    return this.shown.canvas;
  }

  private setStyle(property: string, value: string): void {
    const { style } = this.border;
    if (style.getPropertyValue(property) !== value) style.setProperty(property, value);
  }
}
