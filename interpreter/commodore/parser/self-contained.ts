/**
 * The rules whose nodes touch only the program, its variables and its stack. A statement made of these alone cannot
 * tell whether an interrupt has come, nor change what the next one does. A name such as TI is an exception.
 * PEEK and POKE are in the list because they check their own address: see `IdleInterrupts.beforeAccess`.
 */
export const SELF_CONTAINED: ReadonlySet<string> = new Set(
  `Assignment MidAssignment Variable Value name Subscripts number string pi
   Expression Term Operation Number OfNumber String OfString Subject Byte OfByte Word
   Add Subtract Multiply Divide Power And Or Negate Not Relation Less Equal Greater
   Abs Sgn Int Sqr Log Exp Sin Cos Tan Atn Rnd Xor Fn FunctionName
   Left Right Mid Instr Len Asc Chr Val Str Dec Hex
   If Else JumpBranch StatementBranch Rem Skipped Empty
   Goto Gosub Return On Jumps Calls Destination lineNumber
   For Counter Next NextAny Do Loop Exit While Until Always
   Peek Poke Read Restore Omitted Before List Targets`.split(/\s+/),
);
