import { Petscii } from '../../../machine/c128/petscii.js';
import { BasicError, messageOf } from '../../commodore/errors.js';
import { fromByteString, toByteString } from '../../commodore/text/characters.js';
import { crunch } from '../../commodore/text/crunch.js';
import { Token } from '../../commodore/text/tokens.js';
import { unclosedBrackets } from '../layout/shapes.js';
import { VERSION_7 } from '../versions.js';
import { error, type Finding, onceEach, warning } from './finding.js';
import { type Cause, repairOf } from './slips.js';
import { placeIn, Reading, type Statement } from './statement.js';

const QUOTED_LENGTH = 16;

const CAUSES: Readonly<Partial<Record<BasicError, string>>> = {
  [BasicError.TypeMismatch]: 'a string stands where a number belongs, or a number where a string does',
  [BasicError.Overflow]: 'the number is above 1.7E38',
  [BasicError.UnimplementedCommand]: 'BASIC 7.0 knows the keyword and does nothing with it',
};

function hiddenKeyword(reading: Reading, at: number): Cause | undefined {
  const word = reading.words().find(({ text, offset, end, keywords, isAssigned }) => {
    return (
      /^[A-Z]/.test(text) &&
      keywords.length > 0 &&
      ((offset === 0 && isAssigned) || (offset <= at && at < end && (isAssigned || !keywords.includes(text))))
    );
  });
  if (!word) return undefined;
  const [keyword] = word.keywords;
  const message =
    keyword === word.text
      ? `${keyword} is a keyword, and cannot be a name`
      : `the name ${word.text} holds the keyword ${keyword}`;
  return { message, offset: word.offset <= at && at < word.end ? at : word.offset };
}

function reservedName(reading: Reading, at: number): Cause | undefined {
  const [name] = /^[A-Z][A-Z\d]*\$?/.exec(reading.spelledFrom(at)) ?? [''];
  const spelling = name.slice(0, 2) + (name.endsWith('$') ? '$' : '');
  const isTarget = reading.marksOf('Variable', 'Counter', 'Declaration').some(({ start }) => start === at);
  if (!isTarget || !reading.version.reservedNames.includes(spelling)) return undefined;
  const message = `${name === spelling ? '' : `${name} is the same as ${spelling}, and `}${spelling} is reserved: it cannot be set`;
  return { message, offset: at };
}

function plainCause(reading: Reading, at: number): string {
  const rest = reading.spelledFrom(at).trim();
  const unclosed = unclosedBrackets(reading.spelled);
  if (/^ELSE/.test(rest)) return 'ELSE needs a colon before it';
  if (unclosed !== 0) return unclosed > 0 ? 'a bracket is not closed' : 'there is a ) too many';
  if (rest === '') return reading.has('If') ? 'the IF is incomplete' : 'the statement ends too soon';
  return `BASIC cannot go on at ${rest.slice(0, QUOTED_LENGTH).replace(/"\.*"?/g, '"…"')}`;
}

/** To BASIC 2.0, a keyword of BASIC 7.0 is only letters. */
function laterKeyword({ version, spelled }: Reading): Cause | undefined {
  if (version === VERSION_7) return undefined;
  const tokens = crunch(fromByteString(spelled));
  const keyword = tokens[0] > Token.Go && VERSION_7.language.keywords.keywordOf(tokens[0], tokens[1]);
  if (!keyword || new Reading(toByteString(tokens), VERSION_7).fault) return undefined;
  const message = `${keyword} is a keyword of ${VERSION_7.title}, which a ${version.computer} does not have`;
  return { message, offset: 0 };
}

/** BASIC often reads past the mistake before it stops: it takes `P0KE 53280` for a name, and fails at the comma. */
function syntaxCause(reading: Reading, at: number): Cause {
  return (
    laterKeyword(reading) ??
    repairOf(reading) ??
    reservedName(reading, at) ??
    hiddenKeyword(reading, at) ?? { message: plainCause(reading, at), offset: at }
  );
}

/** BASIC passes a token that it does not know to machine code, which may then read any arguments. */
function needsExtension({ reading: { text, length, fault, version } }: Statement): boolean {
  if (!fault) return false;
  const { keywords } = version.language;
  const code = fromByteString(text.slice(0, length).replace(/"[^"]*"?/g, ''));
  return code.some(
    (token, at) =>
      token > Token.Go &&
      token !== Petscii.pi &&
      !(at > 0 && keywords.isPrefix(code[at - 1])) &&
      keywords.keywordOf(token, code[at + 1]) === undefined,
  );
}

export function extensionKeywords(statements: readonly Statement[]): Finding[] {
  const message = ({ reading }: Statement): string =>
    `this keyword is not in ${reading.version.title}: it is a syntax error unless an extension has been installed`;
  return onceEach(
    statements.filter(needsExtension).map((statement) => warning(statement, message(statement))),
  );
}

/** The errors that a statement is certain to raise when it is reached. */
export function certainErrors(statements: readonly Statement[]): Finding[] {
  return statements.flatMap((statement) => {
    const { reading } = statement;
    if (!reading.fault || needsExtension(statement)) return [];
    const { error: kind, offset } = reading.fault;
    const isTooDeep = kind === reading.version.language.parser.syntax.tooDeep;
    const message = isTooDeep ? 'brackets and operators nest too deeply' : CAUSES[kind];
    const cause = message ? { message, offset } : syntaxCause(reading, offset);
    return [
      error(placeIn(statement, cause.offset), `${messageOf(kind).toLowerCase()} error: ${cause.message}`),
    ];
  });
}
