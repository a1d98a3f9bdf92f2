export const LONGEST_TITLE = 48;

/** Someone else's text as a title: short, and with no control characters, nor any that turn the text around. */
export function asTitle(text: string, otherwise: string): string {
  return [...text.replace(/[\p{Cc}\p{Cf}]/gu, '').trim()].slice(0, LONGEST_TITLE).join('') || otherwise;
}

/** A name that any file system and any shell takes as it is. */
export function asFileName(title: string, extension: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['program'];
  return `${words.join('-')}.${extension}`;
}

/** The words of a listing's first REM, or of a Bally's `.` remark. One that is only a rule or machine code is passed over. */
export function titleFromRem(listing: string): string | undefined {
  for (const [, remark] of listing.matchAll(/^\d+(?:(?:[^"\n]*:)? *rem| *\.)(.*)/gim)) {
    const words = /[\p{L}\p{N}].*[\p{L}\p{N})!?]/u.exec(remark.replace(/\{[^{}]*\}/g, ' '))?.[0] ?? '';
    if (/\p{L}{2}/u.test(words)) return asTitle(words[0].toUpperCase() + words.slice(1), '');
  }
  return undefined;
}
