import type { Diagnosis } from './examination.js';

/** Names a finding by its BASIC line, or else by its row of the text. */
export function labelOf({ severity, line, basicLine }: Diagnosis): string {
  return `${severity === 'info' ? 'note' : severity} in ${basicLine === undefined ? `row ${line}` : `line ${basicLine}`}`;
}
