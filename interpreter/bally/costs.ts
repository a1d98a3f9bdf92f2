/** What the interpreter spends, in processor cycles. These are estimates: none has been measured on a real machine. */
export const Cost = {
  statement: 3500,
  /** Reading a byte of a statement, which has to be gathered from the picture first. */
  byte: 1200,
  /** Scanning over a byte, on the way to a line. */
  skippedByte: 90,
  character: 5000,
  /** Keys take no time, except in a line far too long to enter: this is for each batch that the line editor takes. */
  batchOfKeys: 100_000,
  pixel: 20,
  linePixel: 600,
} as const;
