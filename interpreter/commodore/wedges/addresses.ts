/** BASIC's vectors in RAM. A wedge is machine code that a program has put behind one. */
export const enum Vector {
  foreignFunction = 0x2fc,
  error = 0x300,
  mainLoop = 0x302,
  crunch = 0x304,
  list = 0x306,
  statement = 0x308,
  operand = 0x30a,
  crunchKeyword = 0x30c,
  listKeyword = 0x30e,
  runKeyword = 0x310,
}

/** Every second address from the first vector to the last. No language has them all. */
export const ALL_VECTORS: readonly Vector[] = Array.from(
  { length: (Vector.runKeyword - Vector.foreignFunction) / 2 + 1 },
  (_, index) => Vector.foreignFunction + 2 * index,
);

/** What the vector at 768 finds in X when BASIC only goes to READY. */
export const NO_ERROR = 0x80;
