import type { Memory } from '../../../machine/c128/memory/index.js';
import { Petscii } from '../../../machine/c128/petscii.js';
import type { Clock } from '../../../machine/c128/timing/clock.js';
import { BasicError, fail } from '../errors.js';
import type { LanguageData } from '../language-data.js';
import { INPUT_BUFFER, type Locations, NO_LINE } from '../locations.js';
import { BlockScanner } from '../text/blocks.js';
import type { Program } from '../text/program.js';
import { endOfLine, isEndOfText, LINE_HEADER, numberOf } from '../text/scanning.js';
import type { Costs } from '../timing/costs.js';
import type { Activity, Cause } from './activity.js';
import { type Code, Destination, type Site } from './code.js';
import type { IdleInterrupts } from './idle-interrupts.js';
import type { Stack } from './stack.js';

const RUNNING = 0x80;

const EXECUTING: Activity = { kind: 'executing' };

/** Where the program is. A position is the address of the colon or the zero before the next statement. */
export class Flow {
  activity: Activity = { kind: 'prompt' };
  position = 0;
  /** The address of a statement that comes next with no separator, as after THEN; or 0. */
  joined = 0;
  site: Site;
  /** How much of the processor's stack the DEF FN calls under way have taken. */
  callDepth = 0;
  /** The address of the innermost one's body. */
  body = 0;
  private readonly locations: Locations;
  private readonly costs: Costs;
  private readonly tellsModeByPlace: boolean;
  private readonly runMode: number;
  private readonly currentLine: number;
  private readonly restartPosition: number;
  private readonly ram: Uint8Array;
  private readonly text: Uint8Array;
  private readonly view: DataView;

  constructor(
    memory: Memory,
    private readonly clock: Clock,
    private readonly program: Program,
    private readonly code: Code,
    private readonly idleInterrupts: IdleInterrupts,
    private readonly stack: Stack,
    { locations, costs, text }: LanguageData,
  ) {
    this.locations = locations;
    this.costs = costs;
    this.tellsModeByPlace = text.tellsModeByPlace;
    this.runMode = locations.runMode;
    this.currentLine = locations.currentLine;
    this.restartPosition = locations.restartPosition;
    this.ram = memory.ram;
    this.text = program.text;
    this.view = memory.view;
    this.site = code.siteAt(INPUT_BUFFER);
  }

  get isExecuting(): boolean {
    return this.activity === EXECUTING;
  }

  /** False for a line typed at the prompt. */
  get inProgram(): boolean {
    return this.ram[this.runMode] >= RUNNING;
  }

  set inProgram(running: boolean) {
    this.ram[this.runMode] = running ? RUNNING : 0;
  }

  get line(): number {
    return this.view.getUint16(this.currentLine, true);
  }

  set line(number: number) {
    this.view.setUint16(this.currentLine, number, true);
  }

  /** Whether the next statement is the first of a line. */
  get isAtEndOfLine(): boolean {
    return this.joined === 0 && this.text[this.position] === 0;
  }

  /** The line for a message to name. */
  get knownLine(): number | undefined {
    return this.line >> 8 === NO_LINE ? undefined : this.line;
  }

  /** The address from which the offsets count in the expression that is being evaluated. */
  get evaluatedText(): number {
    return this.callDepth > 0 ? this.body : this.site.start;
  }

  /** With no flag to go by, the ROM asks for a line number, which POKE 58,0 can give it. */
  requireProgram(): void {
    if (this.tellsModeByPlace ? this.knownLine === undefined : !this.inProgram)
      fail(BasicError.IllegalDirect);
  }

  requirePrompt(): void {
    if (this.inProgram) fail(BasicError.DirectModeOnly);
  }

  execute(): void {
    this.activity = EXECUTING;
  }

  waitFor(cause: Cause, progress?: unknown): void {
    this.activity = { kind: 'waiting', cause, progress };
  }

  /** Steps over the separator, and returns the address of the next statement, or 0 if there is none. */
  nextStatement(): number {
    const { text, position, joined } = this;
    if (joined !== 0) {
      this.joined = 0;
      return joined;
    }
    const inProgram = this.inProgram || this.hasEnteredProgram();
    if (inProgram) this.view.setUint16(this.restartPosition, position, true);
    if (text[position] === Petscii.colon) return position + 1;
    if (text[position]) fail(BasicError.Syntax);
    if (!inProgram || isEndOfText(text, position + 1)) return 0;
    this.line = numberOf(text, position + 1);
    this.clock.charge(this.costs.line);
    return position + 1 + LINE_HEADER;
  }

  /** Takes up the statement at an address. Unless it jumps, the one after it is next. */
  enter(address: number): Site {
    const room = this.stack.expressionRoom;
    const known = this.code.siteAt(address);
    const site = known.depth > room ? this.code.siteWithin(room, known) : known;
    this.takeUp(site);
    this.clock.work += site.cycles;
    return site;
  }

  /** The separator before the statement that is running, or before the IF that led to it. RESUME goes back there. */
  get restart(): number {
    return this.view.getUint16(this.restartPosition, true);
  }

  /** Does all that `nextStatement` and `enter` would, given their results, except to charge for it. */
  moveTo(site: Site, line: number, restart: number): void {
    this.view.setUint16(this.restartPosition, restart, true);
    this.line = line;
    this.joined = 0;
    this.takeUp(site);
  }

  addressOf(offset: number): number {
    return this.site.start + offset;
  }

  /** Comes back to a place that a frame on the stack kept. That may be in the line typed at the prompt. */
  returnTo(position: number, line: number): void {
    this.position = position;
    this.line = line;
    if (line >> 8 === NO_LINE) this.inProgram = false;
  }

  /** Jumps to the line whose number stands at `offset`. */
  goTo(number: number, offset: number): void {
    this.arrive((this.site.jumps[offset] ??= this.searchLine(number, this.addressOf(offset))));
  }

  /** The same, if the statement has jumped from `offset` before. False if it has not. */
  repeatJump(offset: number): boolean {
    const known = this.site.jumps[offset];
    if (known !== undefined) this.arrive(known);
    return known !== undefined;
  }

  /** Jumps to a line that is looked for from the top. */
  goToComputed(number: number): void {
    this.arrive(this.searchLine(number));
  }

  /** Leaves the rest of the statement unread. */
  skipStatement(): void {
    const { start, text, end } = this.site;
    this.position = start + text.length;
    this.clock.charge((this.position - end) * this.costs.skippedCharacter);
  }

  /** Moves on from `offset` as far as `scan` takes the scanner. */
  skip(offset: number, scan: (scanner: BlockScanner, flow: Flow) => void): void {
    const destination = (this.site.skip ??= this.scanFrom(this.addressOf(offset), scan));
    this.arrive(destination);
    this.line = destination.line;
  }

  private takeUp(site: Site): void {
    this.site = site;
    if (site.isSelfContained !== true) this.idleInterrupts.end();
    this.position = site.end;
  }

  /** A NEXT or a RETURN that was typed at the prompt may lead back into a program that had stopped. */
  private hasEnteredProgram(): boolean {
    if (this.tellsModeByPlace && (this.position & 0xff00) !== INPUT_BUFFER) this.inProgram = true;
    return this.inProgram;
  }

  private arrive({ position, cycles }: Destination): void {
    this.position = position;
    this.clock.charge(cycles);
  }

  /** A jump forward starts its search at the next line, and any other at the top. */
  private searchLine(number: number, from?: number): Destination {
    const lineEnd = from === undefined ? 0 : endOfLine(this.text, from);
    const isForward = from !== undefined && number > this.line;
    const { address, found, passed } = this.program.find(number, isForward ? lineEnd + 1 : undefined);
    if (!found) fail(BasicError.UndefinedStatement);
    for (const line of passed) this.code.relyOn(line, line + LINE_HEADER - 1);
    this.code.relyOn(address, address + LINE_HEADER - 1);
    this.code.relyOn(from ?? 0, lineEnd);
    this.code.relyOn(this.locations.textStart, this.locations.textStart + 1);
    const reading = from === undefined ? 0 : this.destinationCost(number, lineEnd - from);
    const cycles = reading + passed.length * this.costs.linePassed;
    return new Destination(address - 1, number, cycles);
  }

  /** A jump reads its line number, and then looks for the end of its own line. */
  private destinationCost(number: number, restOfLine: number): number {
    return (
      this.costs.jump +
      String(number).length * this.costs.lineNumberDigit +
      restOfLine * this.costs.skippedCharacter
    );
  }

  private scanFrom(from: number, scan: (scanner: BlockScanner, flow: Flow) => void): Destination {
    const scanner = new BlockScanner(this.text, this.costs, from, this.line, this.inProgram);
    scan(scanner, this);
    const { position, line } = scanner;
    this.code.relyOn(from, position);
    return new Destination(position, line, scanner.cycles);
  }
}
