import type { Site } from '../execution/code.js';
import { ForFrame } from '../execution/stack.js';
import { Simple } from '../expressions/references.js';
import { StringElement, StringVariable } from '../expressions/values.js';
import type { Statement } from '../nodes.js';
import { loadFloat } from '../numbers/index.js';
import type { Runtime } from '../runtime.js';
import { Assignment } from '../statements/assignment.js';
import { If } from '../statements/conditionals.js';
import { Do, Loop } from '../statements/do-loop.js';
import { incrementOf, Next } from '../statements/for-next.js';
import { Gosub, Goto, On, Return } from '../statements/jumps.js';
import { Token } from '../text/tokens.js';
import { Name } from '../variables/name.js';
import { NAME_SIZE } from '../variables/variables.js';
import {
  assignFloat,
  assignInteger,
  assignString,
  assignSum,
  countLoop,
  Plan,
  testCondition,
  testRelation,
  UnpackedFrame,
} from './plans.js';
import { TermBuilder, unsuited, UNSUITED } from './term-builder.js';
import { addTerms, relateTerms, type Term } from './terms.js';

/** A plan may be abandoned and its statement run again. RND would then draw twice, and the body of an FN may hold anything. */
const UNREPEATABLE = [Token.Fn, Token.Rnd].map((token) => String.fromCharCode(token));

const ASSIGNMENTS = { float: assignFloat, integer: assignInteger, string: assignString };

function assignment({ variable, value }: Assignment, builder: TermBuilder): Plan {
  if (value.node instanceof StringVariable || value.node instanceof StringElement) unsuited();
  const target = builder.place(variable);
  const term = builder.expression(value);
  const isSum = variable.type === 'float' && term.operation === addTerms;
  return new Plan(builder, isSum ? assignSum : ASSIGNMENTS[variable.type], term, target);
}

function conditional({ condition }: If, builder: TermBuilder): Plan {
  const term = builder.expression(condition);
  return new Plan(builder, term.operation === relateTerms ? testRelation : testCondition, term);
}

/** The plan is for the FOR whose frame is on top now. */
function next({ counters }: Next, builder: TermBuilder): Plan {
  const { memory, stack, locations } = builder.runtime;
  const { view } = memory;
  const address = locations.variablesBank + memory.readWord(stack.top + ForFrame.variable);
  const name = Name.stored(memory.read(address - NAME_SIZE), memory.read(address - NAME_SIZE + 1));
  if (name?.type !== 'float' || counters.length > 1) unsuited();
  const counter = builder.variable(name.slot, 'float');
  if (
    counter.address !== address ||
    counters.some((named) => !(named instanceof Simple) || named.name.slot !== name.slot)
  )
    unsuited();
  if (counters.length === 0) builder.lastFound = undefined;
  const lineAndPosition = view.getInt32(stack.top + ForFrame.line);
  const loop = new UnpackedFrame();
  builder.loads.push(() => {
    const frame = (loop.frame = stack.innermostFor(address));
    loop.increment = incrementOf(view, frame);
    loop.limit = loadFloat(view, frame + ForFrame.limit);
    loop.direction = view.getInt8(frame + ForFrame.stepSign);
    return frame !== 0 && view.getInt32(frame + ForFrame.line) === lineAndPosition;
  });
  return new Plan(builder, countLoop, counter, counter, loop);
}

/** Makes a plan for a statement that has run before and is about to run again, if it can have one. */
export function planOf(site: Site, runtime: Runtime, variables: Map<number, Term>): Plan | undefined {
  const { statement, text } = site;
  if (!site.isSelfContained || UNREPEATABLE.some((token) => text.includes(token))) return undefined;
  const builder = new TermBuilder(site, runtime, variables);
  try {
    if (statement instanceof Assignment) return assignment(statement, builder);
    if (statement instanceof If) return conditional(statement, builder);
    if (statement instanceof Next) return next(statement, builder);
    return statement instanceof Goto ? new Plan(builder, undefined, builder.constant(0)) : undefined;
  } catch (thrown) {
    if (thrown === UNSUITED) return undefined;
    throw thrown;
  }
}

/** Whether a statement that has run before leaves the numeric variables, the arrays and the frames of FOR as they are. */
export function keepsNumbers(statement: Statement): boolean {
  if (statement instanceof Assignment)
    return statement.variable instanceof Simple && statement.variable.type === 'string';
  return [If, Goto, Gosub, Return, On, Do, Loop].some((kind) => statement instanceof kind);
}
