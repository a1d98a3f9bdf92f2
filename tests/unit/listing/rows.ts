import { straighten } from '../../../interpreter/listing/repair/straighten.js';

export const rows = (...texts: string[]) => texts.map((text) => `${text}\n`).join('');

export const straightened = (text: string) =>
  straighten(text)
    .map((row) => row.text)
    .join('\n');
