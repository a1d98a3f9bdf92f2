import { Raised } from '../errors.js';
import type { Runtime } from '../runtime.js';
import type { Link, Step } from './steps.js';

const NONE = -1;

/** Runs statements by their plans. Meanwhile it does not keep the flow up to date. */
export class PlanRunner {
  /** Goes up whenever anything but a plan may have changed a number. Each plan then loads its values again. */
  epoch = 1;
  /** If the last plan stopped for want of a link, the cycles that it had charged. */
  unlinkedCycles: number | undefined = undefined;

  constructor(private readonly runtime: Runtime) {}

  /**
   * Returns the step that has to be run in the plain way, or undefined once the time is up. A plan that cannot finish
   * is undone. So an error, or a collection of garbage, only ever comes from a plain statement.
   */
  run(first: Step): Step | undefined {
    const { clock, idleInterrupts, strings, variablePointer } = this.runtime;
    const { epoch } = this;
    const { limit } = idleInterrupts;
    let { mark } = idleInterrupts;
    let { work } = clock;
    let step = first;
    let checkpoint = NONE;
    strings.mayCollect = false;
    try {
      for (let { plan } = step; plan !== undefined; plan = step.plan) {
        if (plan.loadedAt !== epoch && !plan.loadAt(epoch)) break;
        // Comparing with true spares the host a test for every other kind of value.
        if (plan.makesStrings === true) checkpoint = strings.checkpoint();
        clock.work = work;
        const link = plan.action === undefined ? plan.link : plan.action(plan);
        if (link === undefined) {
          this.unlinkedCycles = clock.work - work;
          break;
        }
        checkpoint = NONE;
        if (plan.lastFound !== undefined) variablePointer.set(plan.lastFound.address);
        work = clock.work + link.fixedCycles;
        if (work >= limit) return this.stopAfter(step, link);
        if (link.joined === 0) mark = work;
        work += link.entryCycles;
        step = link.target;
      }
    } catch (thrown) {
      if (!(thrown instanceof Raised)) throw thrown;
    } finally {
      strings.mayCollect = true;
      clock.work = work;
      idleInterrupts.mark = mark;
    }
    if (checkpoint !== NONE) strings.rollBack(checkpoint);
    return step;
  }

  private stopAfter({ restart }: Step, { site, line, position, joined }: Link): undefined {
    const { flow } = this.runtime;
    flow.moveTo(site, line, restart);
    flow.position = position;
    flow.joined = joined;
  }
}
