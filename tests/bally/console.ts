import { Astrocade } from '../../interpreter/index.js';
import { bytesOf } from '../setup/bytes.js';

/** A silent machine with a clear screen, on which these lines have been typed. */
export function typed(...lines: string[]) {
  const astrocade = new Astrocade();
  astrocade.type(['NT=0;CLEAR', ...lines].map((line) => `${line}\n`).join(''));
  astrocade.run();
  return astrocade;
}

/** Types a program, and runs it on a clear screen. Lines need no numbers: they get 10, 20 and so on. */
export function ran(...lines: string[]) {
  return typed(...lines.map((line, index) => `${10 * (index + 1)} ${line}`), 'CLEAR;RUN');
}

/** The rows of the screen, without the last prompt. */
export function rowsOf(astrocade: Astrocade) {
  const text = astrocade.screenText().replace(/ +$/gm, '');
  return text.replace(/\n*>?\n*$/, '').split('\n');
}

export const printed = (...lines: string[]) => rowsOf(ran(...lines));

export const valueOf = (astrocade: Astrocade, wanted: string) =>
  astrocade.variables().find(({ name }) => name === wanted)?.value;

/** The pixels that have the foreground's colour, as `x,y`. */
export function inkOf(astrocade: Astrocade) {
  const { background } = astrocade.screenMode();
  return [...astrocade.screenPixels()].flatMap((colour, at) =>
    colour === background ? [] : [`${(at % 160) - 80},${43 - Math.floor(at / 160)}`],
  );
}

/** A .bally file of version 1. In the stored text, × and ÷ are b and c, and the keywords are h to w. */
export const programFile = (text: string) => bytesOf(`BALLYPRG\x01${text}`);
