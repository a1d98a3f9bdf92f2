import { describeFailure } from './errors.js';
import type { Workspace } from './workspace.js';

/** Does what the visitor asked for, or else says what failed and why. It never rejects. */
export async function attempt(workspace: Workspace, failure: string, action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    workspace.complain(describeFailure(failure, error));
  }
}
