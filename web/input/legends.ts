import { CHARACTER_ROM, keystrokeFor, PALETTE, type Key } from '../../interpreter/index.js';
import { make } from '../dom.js';
import type { Modifier } from './keys.js';

const SVG = 'http://www.w3.org/2000/svg';

/** The PETSCII of the graphics, which have the screen codes from 64 in two runs. */
const GRAPHICS = Array.from({ length: 63 }, (_, index) => 161 + index);
const screenCodeOf = (petscii: number): number => petscii - (petscii < 192 ? 64 : 128);

/** The keys 1 to 8 give the first eight colours with Control, and the rest with Commodore. */
const COLOUR_KEYS = 8;

const SHIFTED_SIGNS = new Map(
  [...'!"#$%&\'()[]<>?'].map((sign) => [keystrokeFor(sign.charCodeAt(0))?.key, sign]),
);

const WITH_CONTROL: Partial<Record<Key, string>> = { '9': 'RVS ON', '0': 'RVS OFF' };

/** What a key gives with each modifier, to be printed on its cap. Each has its modifier as a class. */
export function legendsOf(key: Key): HTMLElement[] {
  const sign = SHIFTED_SIGNS.get(key);
  const word = WITH_CONTROL[key];
  return [
    ...colours(key),
    ...graphics(key),
    ...(sign ? [legend('shift', 'sign', sign)] : []),
    ...(word ? [legend('control', 'word', word)] : []),
  ];
}

function legend(modifier: Modifier, kind: string, ...content: (Node | string)[]): HTMLElement {
  return make('span', { className: `legend ${modifier} ${kind}` }, ...content);
}

function colours(key: Key): HTMLElement[] {
  if (!/^[1-8]$/.test(key)) return [];
  return (['control', 'commodore'] as const).map((modifier, half) => {
    const swatch = legend(modifier, 'colour');
    swatch.style.background = PALETTE[half * COLOUR_KEYS + Number(key) - 1];
    return swatch;
  });
}

function graphics(key: Key): HTMLElement[] {
  return GRAPHICS.flatMap((petscii) => {
    const stroke = keystrokeFor(petscii);
    if (stroke?.key !== key) return [];
    return legend(stroke.shift ? 'shift' : 'commodore', 'graphic', glyph(screenCodeOf(petscii)));
  });
}

function glyph(screenCode: number): SVGElement {
  const rows = [...CHARACTER_ROM.subarray(screenCode * 8, screenCode * 8 + 8)];
  const pixels = rows.flatMap((row, y) =>
    [...row.toString(2).padStart(8, '0')].map((bit, x) => (bit === '1' ? `M${x} ${y}h1v1h-1z` : '')),
  );
  const picture = document.createElementNS(SVG, 'svg');
  picture.setAttribute('viewBox', '0 0 8 8');
  picture.appendChild(document.createElementNS(SVG, 'path')).setAttribute('d', pixels.join(''));
  return picture;
}
