// The first lines of programs whose expressions call machine code.

/** Line 1 holds the bytes, and line 2, which the caller may add to, puts them at 4864. */
export const loader = (bytes: number[]) =>
  `1 data ${bytes}\n2 for i=0 to ${bytes.length - 1}:read b:poke 4864+i,b:next`;

const usr = (bytes: number[]) => `${loader(bytes)}:poke 4633,0:poke 4634,19`;
const wedge = (bytes: number[]) =>
  `${loader([...[169, 11, 141, 10, 3, 169, 19, 141, 11, 3, 96], ...bytes])}:sys 4864`;

/** Counts for about a frame, and gives its argument back. */
export const SLOW_USR = usr([160, 12, 202, 208, 253, 136, 208, 250, 96]);

/** Counts, and then gives the value of a second argument: JSR CHKCOM, JMP FRMNUM. */
export const USR_WITH_ARGUMENT = usr([160, 4, 202, 208, 253, 136, 208, 250, 32, 92, 121, 76, 215, 119]);

/** Counts the operands at 250, and leaves each to BASIC. */
export const COUNTING_WEDGE = wedge([230, 250, 76, 218, 120]);

/** Reads $00 to $FF. */
export const HEX_WEDGE = wedge([
  32, 128, 3, 201, 36, 240, 6, 32, 134, 3, 76, 225, 120, 169, 0, 133, 15, 133, 250, 32, 128, 3, 144, 10, 201,
  65, 144, 23, 201, 71, 176, 19, 105, 9, 41, 15, 6, 250, 6, 250, 6, 250, 6, 250, 5, 250, 133, 250, 76, 30, 19,
  169, 0, 164, 250, 76, 60, 121,
]);
