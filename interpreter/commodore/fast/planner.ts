import type { Site } from '../execution/code.js';
import { ForFrame } from '../execution/stack.js';
import { Simple } from '../expressions/references.js';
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
import type { Step } from './steps.js';
import { type Load, TermBuilder, unsuited, UNSUITED } from './term-builder.js';
import { addTerms, relateTerms, type Term } from './terms.js';

/**
 * A plan may be abandoned and its statement run again. RND would then draw twice, and the body of an FN may hold anything.
 * PEEK may read a chip, and may end the skipping of interrupts, which a running plan would not notice.
 */
const UNREPEATABLE = [Token.Fn, Token.Rnd, Token.Peek].map((token) => String.fromCharCode(token));

const CONTROL_STATEMENTS = [If, Goto, Gosub, Return, On, Do, Loop];

const ASSIGNMENTS = { float: assignFloat, integer: assignInteger, string: assignString };

function assignment({ variable, value }: Assignment, builder: TermBuilder): Plan {
  if (variable.type === 'string') builder.makesStrings = true;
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
function next({ counters: [named, following] }: Next, builder: TermBuilder): Plan {
  const { memory, stack, locations } = builder.runtime;
  const { view } = memory;
  const address = locations.variablesBank + memory.readWord(stack.top + ForFrame.variable);
  const name = Name.stored(memory.read(address - NAME_SIZE), memory.read(address - NAME_SIZE + 1));
  if (name?.type !== 'float') unsuited();
  const counter = builder.variable(name.slot, 'float');
  const isNamed = named instanceof Simple && named.name.slot === name.slot;
  if (counter.address !== address || (named && !isNamed)) unsuited();
  if (!named) builder.lastFound = undefined;
  const lineAndPosition = view.getInt32(stack.top + ForFrame.line);
  const loop = new UnpackedFrame();
  loop.isFollowed = following !== undefined;
  builder.loads.push(() => {
    const frame = (loop.frame = stack.innermostFor(address));
    loop.increment = incrementOf(view, frame);
    loop.limit = loadFloat(view, frame + ForFrame.limit);
    loop.direction = view.getInt8(frame + ForFrame.stepSign);
    return frame !== 0 && view.getInt32(frame + ForFrame.line) === lineAndPosition;
  });
  return new Plan(builder, countLoop, counter, counter, loop);
}

function planOf({ statement, text, start, end }: Site, builder: TermBuilder): Plan {
  // What follows THEN is in the text too, but is a statement of its own.
  const ownText = text.slice(0, end - start);
  if (UNREPEATABLE.some((token) => ownText.includes(token))) unsuited();
  if (statement instanceof Assignment) return assignment(statement, builder);
  if (statement instanceof If) return conditional(statement, builder);
  if (statement instanceof Next) return next(statement, builder);
  return statement instanceof Goto ? new Plan(builder, undefined, builder.constant(0)) : unsuited();
}

/** For a statement that changes no number, or only one simple variable. */
function reloadsOf({ statement }: Site, builder: TermBuilder): readonly Load[] {
  if (statement instanceof Assignment && statement.variable instanceof Simple)
    builder.place(statement.variable);
  else if (!CONTROL_STATEMENTS.some((kind) => statement instanceof kind)) unsuited();
  return builder.loads;
}

/** Specialises a self-contained statement that has run before, as far as it can be. The statement must be about to run again. */
export function specialise(step: Step, runtime: Runtime, variables: Map<number, Term>): void {
  const attempt = <Result>(build: (site: Site, builder: TermBuilder) => Result): Result | undefined => {
    try {
      return build(step.site, new TermBuilder(step.site, runtime, variables));
    } catch (thrown) {
      if (thrown === UNSUITED) return undefined;
      throw thrown;
    }
  };
  step.plan = attempt(planOf);
  step.reloads = attempt(reloadsOf);
}
