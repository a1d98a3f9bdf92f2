import type { Dialect, ErrorReport, StatementPlace } from '../../interpreter/index.js';
import { traitsOf } from '../traits.js';
import { make } from '../dom.js';

/** The error, what it means, and its line, if it has one, with the statement marked. */
export function explainError(error: ErrorReport, dialect: Dialect, place?: StatementPlace): HTMLElement {
  const name = dialect.describeError({ ...error, line: undefined }).replace(/^\?/, '');
  const meaning = make('p', {});
  meaningOf(error.number, dialect).then(
    (text) => meaning.append(text),
    () => meaning.append('The manual could not be loaded to explain it.'),
  );
  const title = error.line === undefined ? name : `${name} in line ${error.line}`;
  const note = make('div', { className: 'problem' }, make('b', {}, title), meaning);
  if (place && error.line !== undefined) note.append(marked(place));
  return note;
}

function marked({ text, from, to }: StatementPlace): HTMLElement {
  return make('code', {}, text.slice(0, from), make('mark', {}, text.slice(from, to)), text.slice(to));
}

/** The manual's table of errors is the one place where they are explained. */
async function meaningOf(number: number, dialect: Dialect): Promise<string> {
  const { default: manual } = await traitsOf(dialect).manual();
  return new RegExp(`^\\| ${number} +\\| \`.+?\` +\\| (.+?) +\\|$`, 'm').exec(manual)?.[1] ?? '';
}
