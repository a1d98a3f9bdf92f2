import { BasicError, Raised } from '../../interpreter/commodore/errors.js';

/** The result of a calculation, or the name of the BASIC error that it raises. */
export function resultOrError<T>(calculate: () => T) {
  try {
    return calculate();
  } catch (thrown) {
    if (thrown instanceof Raised) return BasicError[thrown.error];
    throw thrown;
  }
}
