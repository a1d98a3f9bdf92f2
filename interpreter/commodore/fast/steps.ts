import { versionOfCaches } from '../execution/caches.js';
import type { Site } from '../execution/code.js';
import type { Flow } from '../execution/flow.js';
import type { Statement } from '../nodes.js';
import type { Runtime } from '../runtime.js';
import type { Plan } from './plans.js';
import type { Load } from './term-builder.js';
import type { Term } from './terms.js';

/** Where a statement left the flow. */
type Exit = Pick<Flow, 'site' | 'position' | 'joined' | 'line'>;

/** A way that the program has gone from one statement to the next. */
export class Link implements Exit {
  readonly site: Site;
  readonly position: number;
  readonly joined: number;
  readonly line: number;
  /** For the link of a plan: what the plain statement is charged beyond what the plan charges. */
  fixedCycles = 0;

  constructor(
    exit: Exit,
    readonly target: Step,
    /** For stepping over the separator, and for the text of the next statement. */
    readonly entryCycles: number,
  ) {
    this.site = exit.site;
    this.position = exit.position;
    this.joined = exit.joined;
    this.line = exit.line;
  }

  startsAt(flow: Flow): boolean {
    return this.position === flow.position && this.joined === flow.joined && this.line === flow.line;
  }
}

/** A statement, with what the fast loop has learnt about it. */
export class Step {
  /** Making a plan pays only for a statement that runs this often. Tests lower it, to get plans in short programs. */
  static runsBeforePlan = 64;
  readonly statement: Statement;
  /** The statement's method, which is quicker to keep than to look up. */
  readonly execute: Statement['execute'];
  /** The first way that the plain statement went on, and the latest other way. */
  link: Link | undefined = undefined;
  otherLink: Link | undefined = undefined;
  runsUntilPlan = Step.runsBeforePlan;
  plan: Plan | undefined = undefined;
  /** What plans need loaded again after the plain statement. Undefined if that may be anything. */
  reloads: readonly Load[] | undefined = undefined;

  constructor(
    readonly site: Site,
    readonly line: number,
    readonly restart: number,
  ) {
    this.statement = site.statement;
    this.execute = site.statement.execute;
  }

  linkFrom(flow: Flow): Link | undefined {
    const { link, otherLink } = this;
    if (link === undefined || link.startsAt(flow)) return link;
    return otherLink !== undefined && otherLink.startsAt(flow) ? otherLink : undefined;
  }

  addLink(link: Link): void {
    if (this.link === undefined) this.link = link;
    else this.otherLink = link;
  }
}

/** The steps so far. They hold for as long as the caches of statements, variables and arrays do. */
export class Steps {
  /** The terms that plans have for variables, by their names' slots. */
  readonly variables = new Map<number, Term>();
  private readonly byAddress = new Map<number, Step>();
  private version = 0;
  /** The most that any of them takes of the processor's stack. */
  private deepest = 0;

  constructor(private readonly runtime: Runtime) {}

  /** A link skips the tests for direct mode and for room on the stack, so none is used unless all would pass. */
  get canLink(): boolean {
    return this.runtime.flow.inProgram && this.deepest <= this.runtime.stack.expressionRoom;
  }

  forgetIfStale(): void {
    const version = versionOfCaches(this.runtime);
    if (version === this.version) return;
    this.version = version;
    this.byAddress.clear();
    this.variables.clear();
    this.deepest = 0;
  }

  /** Goes to the next statement in the plain way. Undefined at the program's end. */
  enterNext(): Step | undefined {
    const { flow } = this.runtime;
    const address = flow.nextStatement();
    if (address === 0) return undefined;
    const site = flow.enter(address);
    const { line, restart } = flow;
    const known = this.byAddress.get(address);
    if (known?.site === site && known.line === line && known.restart === restart) return known;
    const step = new Step(site, line, restart);
    this.byAddress.set(address, step);
    this.deepest = Math.max(this.deepest, site.depth);
    return step;
  }
}
