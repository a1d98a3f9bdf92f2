export const DosError = {
  ok: 0,
  filesScratched: 1,
  selectedPartition: 2,
  writeProtectOn: 26,
  syntax: 30,
  unknownCommand: 31,
  lineTooLong: 32,
  badFileName: 33,
  noFileName: 34,
  recordNotPresent: 50,
  overflowInRecord: 51,
  fileTooLarge: 52,
  writeFileOpen: 60,
  fileNotOpen: 61,
  fileNotFound: 62,
  fileExists: 63,
  fileTypeMismatch: 64,
  noBlock: 65,
  illegalTrackOrSector: 66,
  illegalSystemBlock: 67,
  noChannel: 70,
  directoryError: 71,
  diskFull: 72,
  dosVersion: 73,
  driveNotReady: 74,
  illegalPartition: 77,
} as const;

/** Some texts begin with a space and some do not, as the drive sends them. */
const TEXTS: readonly (readonly [string, ...number[]])[] = [
  [' OK', 0],
  [' FILES SCRATCHED', 1],
  [' SELECTED PARTITION', 2],
  ['READ ERROR', 20, 21, 22, 23, 24, 27],
  [' WRITE ERROR', 25, 28],
  [' WRITE PROTECT ON', 26],
  [' DISK ID MISMATCH', 29],
  ['SYNTAX ERROR', 30, 31, 32, 33, 34],
  [' RECORD NOT PRESENT', 50],
  ['OVERFLOW IN RECORD', 51],
  [' FILE TOO LARGE', 52],
  [' WRITE FILE OPEN', 60],
  [' FILE NOT OPEN', 61],
  [' FILE NOT FOUND', 62],
  [' FILE EXISTS', 63],
  [' FILE TYPE MISMATCH', 64],
  ['NO BLOCK', 65],
  ['ILLEGAL TRACK OR SECTOR', 66, 67],
  ['NO CHANNEL', 70],
  ['DIR ERROR', 71],
  [' DISK FULL', 72],
  ['DRIVE NOT READY', 74],
  ['SELECTED PARTITION ILLEGAL', 77],
];

/** The line that the command channel gives, without its RETURN. */
export function statusLine(code: number, track = 0, sector = 0, text = textOf(code)): string {
  return [twoDigits(code), text, twoDigits(track), twoDigits(sector)].join(',');
}

const twoDigits = (value: number): string => String(value).padStart(2, '0');
const textOf = (code: number): string => TEXTS.find((entry) => entry.includes(code))?.[0] ?? '';

/** An error of Commodore DOS. Its message is the drive's status line, and then what more is known. */
export class DiskError extends Error {
  override readonly name = 'DiskError';

  constructor(
    readonly code: number,
    readonly track = 0,
    readonly sector = 0,
    detail?: string,
  ) {
    super(statusLine(code, track, sector).toLowerCase() + (detail === undefined ? '' : `: ${detail}`));
  }
}

export function fail(code: number, place?: { track: number; sector: number }, detail?: string): never {
  throw new DiskError(code, place?.track, place?.sector, detail);
}

/** Runs an action, and hands back the DOS error that ended it, if one did. */
export function attempt(action: () => void): DiskError | undefined {
  try {
    action();
    return undefined;
  } catch (error) {
    if (error instanceof DiskError) return error;
    throw error;
  }
}
