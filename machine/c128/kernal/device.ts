export const DeviceNumber = { keyboard: 0, tape: 1, rs232: 2, screen: 3, printer: 4, firstDrive: 8 } as const;

/** The KERNAL keeps a secondary address as the command that sends it. */
export const SECONDARY_COMMAND = 0x60;

/** Stands in the place of a secondary address that was not given. */
export const NO_SECONDARY = 0xff;

export const KernalError = {
  none: 0,
  tooManyFiles: 1,
  fileOpen: 2,
  fileNotOpen: 3,
  fileNotFound: 4,
  deviceNotPresent: 5,
  notInputFile: 6,
  notOutputFile: 7,
  missingFileName: 8,
  illegalDeviceNumber: 9,
  outOfMemory: 16,
  fileRead: 41,
} as const;

export const NO_CASSETTE = 'The cassette (device 1) is not emulated.';
