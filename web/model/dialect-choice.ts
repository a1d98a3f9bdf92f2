import { type Dialect, dialectOf, DIALECTS, ListingError } from '../../interpreter/index.js';

/** The dialect that a program is clearly in. One that would do for either stays with the current machine. */
export function dialectFor(source: string | Uint8Array, current: Dialect): Dialect {
  const told = dialectOf(source);
  const isOnlyTheDefault = told === DIALECTS.basic7;
  if (told === current || !isOnlyTheDefault) return told;
  return errorsIn(source, told) < errorsIn(source, current) ? told : current;
}

/** Infinity if it cannot be read at all. */
export function errorsIn(source: string | Uint8Array, dialect: Dialect): number {
  try {
    dialect.readProgram(source);
    return dialect.check(source).filter(({ severity }) => severity === 'error').length;
  } catch (error) {
    if (error instanceof ListingError) return Infinity;
    throw error;
  }
}
