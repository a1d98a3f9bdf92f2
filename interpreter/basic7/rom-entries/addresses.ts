// Where BASIC 7.0 has what machine code asks it for. The names in capitals are those of Commodore's manuals.

import type { Routine } from '../../../machine/c128/cpu/routine.js';
import { PI } from '../numbers/index.js';

/** A routine for each name in one of the tables below. */
export type RoutinesFor<Table> = Record<keyof Table, Routine>;

export const MOVES = {
  loadArgument: 0x8a89, // ROMUPK
  loadArgumentFromVariable: 0x8ab4, // CONUPK
  loadAccumulator: 0x8bd4, // MOVFM
  loadAccumulatorFromVariable: 0x7a85, // MOVFRM
  storeAccumulator: 0x8c00, // MOVMF
  storeInFirstTemporary: 0x8bfc, // MOV1F
  storeInSecondTemporary: 0x8bf9, // MOV2F
  argumentToAccumulator: 0x8c28, // MOVFA
  accumulatorToArgument: 0x8c38, // MOVAF
  unroundedToArgument: 0x8c3b, // MOVEF
};

export const OPERATORS = {
  add: 0x8848, // FADDT
  subtract: 0x8831, // FSUBT
  multiply: 0x8a27, // FMULTT
  divide: 0x8b4c, // FDIVT
  power: 0x8fc1, // FPWRT
  addVariable: 0x8845, // FADD
  subtractFromVariable: 0x882e, // FSUB
  multiplyByVariable: 0x8a24, // FMULT
  divideVariable: 0x8b49, // FDIV
  addMemory: 0x8a12, // ROMADD
  subtractFromMemory: 0x8a18, // ROMSUB
  multiplyByMemory: 0x8a08, // ROMMLT
  divideMemory: 0x8a1e, // ROMDIV
  powerOfMemory: 0x8fbe, // FPWR
  and: 0x4c89, // ANDOP
  or: 0x4c86, // OROP
  addHalf: 0x8a0e, // FADDH
  addByte: 0x8db0, // FINLOG
  timesTen: 0x8b17, // MUL10
  overTen: 0x8b38, // DIV10
  compare: 0x8c87, // FCOMP
  overflow: 0x895d, // OVERR
  divisionByZero: 0x8b33, // DOVERR
  illegalQuantity: 0x7d28, // FCERR
};

export const FUNCTIONS = {
  log: 0x89ca,
  exp: 0x9033,
  sqr: 0x8fb7,
  sin: 0x9410,
  cos: 0x9409,
  tan: 0x9459,
  atn: 0x94b3,
  int: 0x8cfb,
  sgn: 0x8c65,
  round: 0x8c47,
  abs: 0x8c84,
  sign: 0x8c57,
  rnd: 0x8434,
  negate: 0x8ffa, // NEGOP
  rndByFlags: 0x8437, // RND_0
  polynomial: 0x909c, // POLY
  oddPolynomial: 0x9086, // POLYX
};

export const CONVERSIONS = {
  truncate: 0x8cc7, // QINT
  toInteger: 0x84b4, // AYINT
  toIntegerInRegisters: 0x849f, // FLPINT
  toAddress: 0x8815, // GETADR
  toAddressOrNegative: 0x8819, // GETSAD
  fromInteger: 0x793c, // GIVAYF
  fromAddress: 0x84c9, // NOSFLT
  fromByte: 0x84d4, // SNGFLT
  fromSignedByte: 0x8c68, // FLOAT
  prepareInteger: 0x84e5, // STOINT
  fromSignedWord: 0x8c70, // FLOATS
  fromWord: 0x8c75, // FLOATC
  fromLong: 0x8c7b, // FLOATB
  normalise: 0x88b6, // NORMAL
  zero: 0x88d6, // ZEROFC
  toDigits: 0x8e42, // FOUT
  toDigitsAtOffset: 0x8e44, // FOUTC
  fromDigits: 0x8052, // VAL_1
};

export const STRINGS = {
  allocate: 0x9299, // GETSPA
  allocateDescribed: 0x8690, // STRSPA
  makeTemporary: 0x86e3, // PUTNEW
  stringFromText: 0x869a, // STRLIT
  append: 0x875f, // MOVSTR
  appendByIndex: 0x8763, // MOVDO
  releaseChecked: 0x877e, // FRESTR
  releaseResult: 0x8781, // FREFAC
  release: 0x8785, // FRETMP
  measure: 0x866e, // LEN1
  len: 0x8668,
  asc: 0x8677,
  val: 0x804a,
  collectGarbage: 0x92ea, // GARBA2
};

export const PRINTING = {
  printString: 0x55e5, // STRPRT
  printText: 0x55e2, // STROUT
  printCharacter: 0x560c, // OUTDO
  printNewLine: 0x5598, // CRDO
  printGap: 0x5600, // OUTSPC
  printSpace: 0x5604, // REALSP
  printQuestionMark: 0x560a, // OUTQST
  printReady: 0x4d2a, // REDDY
  printWord: 0x8e32, // LINPRT
  printLine: 0x8e2e, // CURPRT
  printInLine: 0x8e26, // INPRT
};

export const VARIABLES = {
  findVariable: 0x7b0b,
  isLetter: 0x7b3c, // ISLETC
  assignNumber: 0x53e3, // QINTGR
  assignInteger: 0x53e5,
  assignFloat: 0x53fa, // COPFLT
  assignString: 0x5405, // INPCOM
};

export const PROGRAM = {
  findLine: 0x5064, // FNDLIN
  findLineFrom: 0x5068, // FNDLNC
  relink: 0x4f4f, // LNKPRG
  setTextEnd: 0x4f82, // FIXLNK
  pointAtStart: 0x5254, // STXTPT
  restore: 0x5ae1,
  clear: 0x51fa, // CLEARC
  rewind: 0x51f3, // RUNC
  erase: 0x51d9, // SCRTCH
  clearStatement: 0x51f8, // CLEAR
  newStatement: 0x51d6, // NEW
  startRunning: 0x5a81, // SETEXC
  fast: 0x77b3,
  slow: 0x77c4,
};

export const GRAPHICS = {
  plot: 0x9bfb, // GPLOT
  drawLine: 0x9b30, // DRAWLN
  pointOnEllipse: 0x6750, // CIRSUB
};

export const BANKS = {
  showSystem: 0xa845,
  fetchTextByIndex: 0x4305,
  fetchTextByBlockEnd: 0x42dd,
  fetchTextByFound: 0x42ec,
  fetchTextByString: 0x42f1,
  fetchVariableByFormat: 0x42d3,
  fetchVariableByDefinition: 0x42ce,
  fetchVariableByDescriptor: 0x42d8,
  fetchVariableByBlockEnd: 0x42e2,
  fetchVariableByAccumulator: 0x42e7,
  fetchVariableByFound: 0x4300,
  fetchVariableByString: 0x42f6,
};

/** The routines that evaluate no program text, at their own addresses. The jump table at $AF00 leads to these. */
export const ADDRESSES = {
  ...MOVES,
  ...OPERATORS,
  ...FUNCTIONS,
  ...CONVERSIONS,
  ...STRINGS,
  ...PRINTING,
  ...VARIABLES,
  ...PROGRAM,
  ...GRAPHICS,
  ...BANKS,
};

/** BASIC calls these entries of the KERNAL through routines that first switch to bank 15. */
export const WAYS_INTO_KERNAL: Readonly<Record<number, number>> = {
  0x90d8: 0xffc0, // OPEN
  0x9251: 0xffb7, // READST
  0x9257: 0xffba, // SETLFS
  0x925d: 0xffbd, // SETNAM
  0x9263: 0xffcf, // CHRIN
  0x9269: 0xffd2, // CHROUT
  0x926f: 0xffcc, // CLRCHN
  0x9275: 0xffc3, // CLOSE
  0x927b: 0xffe7, // CLALL
  0x9281: 0xff7d, // PRIMM
  0x9287: 0xff68, // SETBNK
  0x928d: 0xfff0, // PLOT
  0x9293: 0xffe1, // STOP
};

/** The numbers in the ROM that a program may hand to a routine by their address. */
export const CONSTANTS: Readonly<Partial<Record<number, number>>> = {
  0x78fe: PI,
  0x849a: -32768,
  0x899c: 1,
  0x89b6: Math.SQRT1_2,
  0x89bb: Math.SQRT2,
  0x89c0: -0.5,
  0x89c5: Math.LN2,
  0x8b2e: 10,
  0x8e21: 1e9,
  0x8f76: 0.5,
  0x9005: Math.LOG2E,
  0x9485: Math.PI / 2,
  0x948a: Math.PI * 2,
  0x948f: 0.25,
};
