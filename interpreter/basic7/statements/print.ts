import { Cost } from '../costs.js';
import type { Builders, Expression, Statement } from '../nodes.js';
import { formatNumber } from '../numbers/index.js';
import type { Runtime } from '../runtime.js';
import { formattingCost } from '../work.js';

interface Item extends Statement {
  /** As the last item, it keeps the cursor on its line. */
  readonly holdsLine?: boolean;
}

class PrintedString implements Item {
  constructor(private readonly string: Expression) {}

  execute(runtime: Runtime): void {
    const characters = runtime.strings.take(this.string.evaluate(runtime));
    runtime.clock.charge(characters.length * Cost.printedStringByte);
    runtime.terminal.writeBytes(characters);
  }
}

class PrintedNumber implements Item {
  constructor(private readonly number: Expression) {}

  execute(runtime: Runtime): void {
    const { terminal, clock } = runtime;
    const value = this.number.evaluate(runtime);
    const text = formatNumber(value);
    clock.charge(formattingCost(value, text) + Cost.stringAllocated);
    terminal.writeText(text);
    terminal.writeGap(1);
  }
}

const gap = (execute: Item['execute']): Item => ({ holdsLine: true, execute });

class Items implements Statement {
  private readonly endsLine: boolean;

  constructor(private readonly items: readonly Item[]) {
    this.endsLine = !items.at(-1)?.holdsLine;
  }

  execute(runtime: Runtime): void {
    for (const item of this.items) item.execute(runtime);
    if (this.endsLine) runtime.terminal.newLine();
  }
}

/** CMD is a PRINT# that leaves the file selected. */
class Cmd implements Statement {
  constructor(
    private readonly file: Expression,
    private readonly output: Statement,
  ) {}

  execute(runtime: Runtime): void {
    const file = this.file.evaluate(runtime);
    if (!runtime.replay.isCatchingUp) runtime.terminal.selectOutput(file);
    this.output.execute(runtime);
  }
}

class PrintFile extends Cmd {
  override execute(runtime: Runtime): void {
    super.execute(runtime);
    runtime.terminal.deselect();
  }
}

export const printing: Builders = {
  Items,
  Cmd,
  PrintFile,
  Printed: (value: Expression) => (value.isString ? new PrintedString(value) : new PrintedNumber(value)),
  semicolon: (): Item => ({ holdsLine: true, execute: () => {} }),
  Zone: () => gap(({ terminal }) => terminal.tab()),
  Tab: (target: Expression) => gap((runtime) => runtime.terminal.tab(target.evaluate(runtime))),
  Spc: (width: Expression) => gap((runtime) => runtime.terminal.writeGap(width.evaluate(runtime))),
};
