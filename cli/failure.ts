import { getSystemErrorMap } from 'node:util';
import { located, tell } from './output.js';

export const Status = {
  success: 0,
  /** A BASIC error, a timeout or a finding. */
  faultyProgram: 1,
  /** A wrong call or an unreadable file. */
  refused: 2,
} as const;

export type Status = (typeof Status)[keyof typeof Status];

/** Something that the user can put right. Any other error is a fault of ours, and keeps its stack trace. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly file = 'basic128',
    readonly line?: number,
  ) {
    super(message);
  }
}

export function reportFailure(error: unknown): Status {
  if (!(error instanceof Failure)) throw error;
  tell(located(error.file, error.line, error.message));
  return Status.refused;
}

/** The operating system's own words for an error, such as "permission denied", if the error is its. */
export function systemReason(error: unknown): string | undefined {
  if (!(error instanceof Error && 'errno' in error && typeof error.errno === 'number')) return undefined;
  return getSystemErrorMap().get(error.errno)?.[1];
}

/** A system error as a Failure that names the file. Any other error is returned as it is. */
export function fileFailure(verb: 'read' | 'write', path: string, error: unknown): unknown {
  const reason = systemReason(error);
  return reason === undefined ? error : new Failure(`cannot ${verb} it: ${reason}`, path);
}

export function hasCode(error: unknown, code: string): boolean {
  return error instanceof Error && 'code' in error && error.code === code;
}
