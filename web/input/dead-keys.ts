// On many layouts ^ " ' ` and ~ are dead keys, which join the next key: a German 7^2 arrives as 7², and "a
// on US-International as ä. The machines have no such characters, so each is read as the keys that made it.

/** By Unicode's combining mark. US-International makes ç with an apostrophe. */
const DEAD_KEYS: Partial<Record<string, string>> = {
  '\u0300': '`',
  '\u0301': "'",
  '\u0302': '^',
  '\u0303': '~',
  '\u0308': '"',
  '\u0327': "'",
};

/** What some systems give for a dead key that joins nothing. */
const LONE_ACCENTS: Partial<Record<string, string>> = { '¨': '"', '´': "'", ˆ: '^', '˜': '~' };

const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾';
const LOWERED = '0123456789+-=()';

export function withoutAccents(text: string): string {
  return [...text].map(keysFor).join('');
}

function keysFor(character: string): string {
  if (RAISED.includes(character)) return `^${LOWERED[RAISED.indexOf(character)]}`;
  const [letter, mark] = character.normalize('NFD');
  const deadKey = DEAD_KEYS[mark];
  return deadKey ? deadKey + letter : (LONE_ACCENTS[character] ?? character);
}
