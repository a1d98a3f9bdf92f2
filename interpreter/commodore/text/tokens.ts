/** The tokens that are looked for outside the grammar. */
export const enum Token {
  For = 0x81,
  Data = 0x83,
  Goto = 0x89,
  Run = 0x8a,
  Restore = 0x8c,
  Gosub = 0x8d,
  Rem = 0x8f,
  Print = 0x99,
  To = 0xa4,
  Fn = 0xa5,
  Then = 0xa7,
  Rnd = 0xbb,
  Peek = 0xc2,
  Go = 0xcb,
  /** The first byte of a two-byte function. */
  MoreFunctions = 0xce,
  Else = 0xd5,
  Resume = 0xd6,
  Trap = 0xd7,
  Do = 0xeb,
  Loop = 0xec,
  /** The first byte of a two-byte statement. */
  MoreStatements = 0xfe,
}

export const enum SecondByte {
  Collision = 0x17,
  Begin = 0x18,
  Bend = 0x19,
}

/** Keywords with consecutive tokens. An empty one keeps the place of a code that no keyword may have. */
export interface KeywordTable {
  readonly prefix: readonly number[];
  readonly firstCode: number;
  readonly keywords: readonly string[];
}

export function table(prefix: number[], firstCode: number, keywords: string): KeywordTable {
  const words = keywords.trim().split(/\s+/);
  return { prefix, firstCode, keywords: words.map((word) => (word === '_' ? '' : word)) };
}

const STATEMENTS = table(
  [Token.MoreStatements],
  2,
  `BANK FILTER PLAY TEMPO MOVSPR SPRITE SPRCOLOR RREG ENVELOPE SLEEP CATALOG DOPEN APPEND DCLOSE BSAVE BLOAD
   RECORD CONCAT DVERIFY DCLEAR SPRSAV COLLISION BEGIN BEND WINDOW BOOT WIDTH SPRDEF QUIT STASH _ FETCH _ SWAP
   OFF FAST SLOW`,
);

const FUNCTIONS = table([Token.MoreFunctions], 2, 'POT BUMP PEN RSPPOS RSPRITE RSPCOLOR XOR RWINDOW POINTER');

export const FIRST_TOKEN = 0x80;

const BASIC_2_WORDS = `END FOR NEXT DATA INPUT# INPUT DIM READ LET GOTO RUN IF RESTORE GOSUB RETURN REM
   STOP ON WAIT LOAD SAVE VERIFY DEF POKE PRINT# PRINT CONT LIST CLR CMD SYS OPEN
   CLOSE GET NEW TAB( TO FN SPC( THEN NOT STEP + - * / ^ AND
   OR > = < SGN INT ABS USR FRE POS SQR RND LOG EXP COS SIN
   TAN ATN PEEK LEN STR$ VAL ASC CHR$ LEFT$ RIGHT$ MID$ GO`;

const ONE_BYTE = table(
  [],
  FIRST_TOKEN,
  `${BASIC_2_WORDS} RGR RCLR _ JOY
   RDOT DEC HEX$ ERR$ INSTR ELSE RESUME TRAP TRON TROFF SOUND VOL AUTO PUDEF GRAPHIC PAINT
   CHAR BOX CIRCLE GSHAPE SSHAPE DRAW LOCATE COLOR SCNCLR SCALE HELP DO LOOP EXIT DIRECTORY DSAVE
   DLOAD HEADER SCRATCH COLLECT COPY RENAME BACKUP DELETE RENUMBER KEY MONITOR USING UNTIL WHILE`,
);

/** The keywords of one version of BASIC. */
export class Keywords {
  /** The keywords of every table, in order. */
  readonly all: readonly string[];

  constructor(
    /** In the order in which the ROM tries them, which decides what an abbreviation stands for. */
    readonly tables: readonly KeywordTable[],
    /** Whether shifted letters outside quotes stay in a DATA statement. */
    readonly keepsShiftedData: boolean,
  ) {
    this.all = tables.flatMap(({ keywords }) => keywords).filter((keyword) => keyword !== '');
  }

  isPrefix(token: number): boolean {
    return this.tables.some(({ prefix }) => prefix[0] === token);
  }

  /** The keyword of a token; `second` counts only after a prefix. */
  keywordOf(token: number, second: number): string | undefined {
    const prefixed = this.tables.find(({ prefix }) => prefix[0] === token);
    const { keywords, firstCode } = prefixed ?? this.tables[this.tables.length - 1];
    return keywords[(prefixed ? second : token) - firstCode];
  }

  /** What LIST shows for a token. Undefined if it shows the byte itself. */
  listed(token: number, second: number): string | undefined {
    return this.keywordOf(token, second);
  }

  /** Whether LIST gives up at a token, with a syntax error. */
  stopsList(_token: number): boolean {
    return false;
  }
}

/** LIST does not check for the end of this table. It fails on the zero there, and after that starts from the top again. */
class Basic2Keywords extends Keywords {
  private readonly count = this.tables[0].keywords.length;

  override listed(token: number): string | undefined {
    return this.stopsList(token) ? undefined : this.tables[0].keywords[(token - FIRST_TOKEN) % this.count];
  }

  override stopsList(token: number): boolean {
    return token === FIRST_TOKEN + this.count;
  }
}

export const BASIC_7_KEYWORDS = new Keywords([STATEMENTS, FUNCTIONS, ONE_BYTE], true);
export const BASIC_2_KEYWORDS: Keywords = new Basic2Keywords([table([], FIRST_TOKEN, BASIC_2_WORDS)], false);
