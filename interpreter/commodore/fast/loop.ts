import type { Runtime } from '../runtime.js';
import { PlanRunner } from './plan-runner.js';
import { specialise } from './planner.js';
import { Link, type Step, Steps } from './steps.js';

/**
 * Runs statements while interrupts are skipped and nothing watches them. It links each statement to the next, and gives
 * those that run often a plan. Where a link leads and what it costs is always learnt by running the plain statement.
 */
export class FastLoop {
  private readonly steps: Steps;
  private readonly plans: PlanRunner;

  constructor(private readonly runtime: Runtime) {
    this.steps = new Steps(runtime);
    this.plans = new PlanRunner(runtime);
  }

  run(): boolean {
    const { steps, plans } = this;
    const { flow, clock, idleInterrupts, variables } = this.runtime;
    const mayUsePlans = variables.overlapNothing;
    steps.forgetIfStale();
    plans.epoch += 1;
    let step = steps.enterNext();
    while (step !== undefined) {
      plans.unlinkedCycles = undefined;
      if (step.plan !== undefined && mayUsePlans && steps.canLink) step = plans.run(step);
      if (step === undefined) return false;
      if (flow.inProgram) flow.moveTo(step.site, step.line, step.restart);
      const start = clock.work;
      this.runPlainly(step);
      if (clock.work >= idleInterrupts.limit) return false;
      if (flow.joined === 0) idleInterrupts.mark = clock.work;
      step = this.enterAfter(step, clock.work - start);
    }
    return true;
  }

  private runPlainly(step: Step): void {
    if (step.runsUntilPlan > 0 && step.link !== undefined && --step.runsUntilPlan === 0)
      specialise(step, this.runtime, this.steps.variables);
    step.execute.call(step.statement, this.runtime);
    if (step.reloads === undefined) this.plans.epoch += 1;
    else for (const load of step.reloads) load();
  }

  /** `step` has just run in the plain way, and took `cycles`. */
  private enterAfter(step: Step, cycles: number): Step | undefined {
    const { flow, clock } = this.runtime;
    if (!this.steps.canLink) return this.steps.enterNext();
    const link = this.plans.unlinkedCycles === undefined ? step.linkFrom(flow) : undefined;
    if (link === undefined) return this.enterAndLink(step, cycles);
    clock.work += link.entryCycles;
    return link.target;
  }

  private enterAndLink(step: Step, cycles: number): Step | undefined {
    const { flow, clock } = this.runtime;
    const { site, position, joined, line } = flow;
    const start = clock.work;
    const target = this.steps.enterNext();
    if (target === undefined || !this.steps.canLink) return target;
    const link = new Link({ site, position, joined, line }, target, clock.work - start);
    const { unlinkedCycles } = this.plans;
    if (step.plan === undefined || unlinkedCycles === undefined) step.addLink(link);
    else step.plan.addLink(link, cycles - unlinkedCycles);
    return target;
  }
}
