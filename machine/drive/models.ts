import { DosError } from './errors.js';
import { type Petscii, matchesBothEnds, matchesUpToStar } from './names.js';

/** How one drive's DOS differs from another's. The disk that is put in decides which drive it is. */
export interface Model {
  readonly name: '1571' | '1581';
  /** The text of message 73, which the drive gives after a reset. */
  readonly dosVersion: Petscii;
  matches(pattern: Petscii, paddedName: Petscii): boolean;
  /** The error for `1:` before a name, since there is only drive 0. */
  readonly secondDriveError: number;
  /** How many channels, and how many relative files, it has memory for. */
  readonly channels: number;
  readonly relativeFiles: number;
  /** With fewer blocks free than this, each block that a file takes gives message 72. */
  readonly warnsBelowBlocksFree: number;
}

export const C1571: Model = {
  name: '1571',
  dosVersion: 'CBM DOS V3.0 1571',
  matches: matchesUpToStar,
  secondDriveError: DosError.driveNotReady,
  channels: 4,
  relativeFiles: 1,
  warnsBelowBlocksFree: 0,
};

export const C1581: Model = {
  name: '1581',
  dosVersion: 'COPYRIGHT CBM DOS V10 1581',
  matches: matchesBothEnds,
  secondDriveError: DosError.unknownCommand,
  channels: 5,
  relativeFiles: 3,
  warnsBelowBlocksFree: 3,
};
