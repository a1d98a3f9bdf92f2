import { BasicError, fail } from '../errors.js';
import { CALL_BYTES } from '../execution/depth.js';
import { mismatch } from '../expressions/conversions.js';
import { Constant } from '../expressions/literals.js';
import { Simple, variableNamed } from '../expressions/references.js';
import { type Builders, type Expression, Fault, type Statement, type Variable } from '../nodes.js';
import { loadFloat, storeFloat } from '../numbers/index.js';
import type { Runtime } from '../runtime.js';
import type { Parsed } from '../trees.js';
import type { Name } from '../variables/name.js';

/** A function's entry in the table of variables. */
const enum Entry {
  body = 0,
  parameter = 2,
  firstCharacter = 4,
}

class Def implements Statement {
  constructor(
    private readonly entry: Expression,
    private readonly parameter: Expression,
    private readonly bodyOffset: Expression,
  ) {}

  execute(runtime: Runtime): void {
    const { memory, flow } = runtime;
    const entry = this.entry.evaluate(runtime);
    flow.requireProgram();
    const parameter = this.parameter.evaluate(runtime);
    const body = flow.addressOf(this.bodyOffset.evaluate(runtime));
    memory.writeWord(entry + Entry.body, body);
    memory.writeWord(entry + Entry.parameter, parameter);
    memory.write(entry + Entry.firstCharacter, memory.read(body));
    flow.skipStatement();
  }
}

/** The parameter is an ordinary variable, which gets its value back afterwards. */
class Fn implements Expression {
  constructor(
    private readonly entry: Expression,
    private readonly argument: Expression,
    private readonly stackUsed: number,
  ) {}

  evaluate(runtime: Runtime): number {
    const { memory } = runtime;
    const entry = this.entry.evaluate(runtime);
    const argument = this.argument.evaluate(runtime);
    if (memory.read(entry + Entry.parameter + 1) === 0) fail(BasicError.UndefinedFunction);
    const parameter = runtime.locations.variablesBank + memory.readWord(entry + Entry.parameter);
    const body = memory.readWord(entry + Entry.body);
    const stackBytes = this.stackUsed + CALL_BYTES;
    if (runtime.replay.evaluation) return callReplayably(runtime, body, stackBytes, parameter, argument);
    const outerValue = loadFloat(memory.view, parameter);
    storeFloat(memory.view, parameter, argument);
    const result = evaluateBody(runtime, body, stackBytes, runtime.code.formulaAt(body));
    storeFloat(memory.view, parameter, outerValue);
    return result;
  }
}

/** The same, for a body that may call machine code. */
function callReplayably(
  runtime: Runtime,
  body: number,
  stackBytes: number,
  parameter: number,
  argument: number,
): number {
  const { memory, replay, code } = runtime;
  return replay.inBody(body, () => {
    const outerValue = replay.once('parameter', body, () => loadFloat(memory.view, parameter));
    if (!replay.isCatchingUp) storeFloat(memory.view, parameter, argument);
    const result = evaluateBody(runtime, body, stackBytes, code.replayableFormula(replay.text));
    storeFloat(memory.view, parameter, outerValue);
    return result;
  });
}

/** `stackBytes` is what the call, and the expression that makes it, have on the processor's stack. */
function evaluateBody(
  runtime: Runtime,
  body: number,
  stackBytes: number,
  { node, depth, cycles, isSelfContained }: Parsed<Expression>,
): number {
  const { flow, clock, idleInterrupts, stack } = runtime;
  const outerBody = flow.body;
  if (!isSelfContained) idleInterrupts.end();
  flow.callDepth += stackBytes;
  flow.body = body;
  if (flow.callDepth + depth > stack.expressionRoom) fail(runtime.language.parser.syntax.tooDeep);
  clock.charge(cycles);
  const result = node.evaluate(runtime);
  flow.callDepth -= stackBytes;
  flow.body = outerBody;
  return result;
}

/** The address of a function or a parameter, both of which must have the name of a plain number. */
function addressOf(variable: Variable): Expression {
  if (variable instanceof Fault) return variable;
  if (variable.type === 'integer') return new Fault(BasicError.Syntax);
  const address = { evaluate: (runtime: Runtime) => variable.locate(runtime) };
  return variable.type === 'string' ? mismatch(address) : address;
}

export const definedFunctions: Builders = {
  Def,
  Fn,
  FunctionName: (name: Name) => addressOf(new Simple(name.asFunction())),
  Parameter: (name: Name) => addressOf(variableNamed(name)),
  Body: (offset: number) => new Constant(offset),
};
