/** A piece of a listing for a message, in quotes and as it is written. Only control codes are spelt out, as in JSON. */
export function inQuotes(text: string): string {
  return JSON.stringify(text).replace(/\\(["\\])/g, '$1');
}
