import type { Remark } from '../../interpreter/index.js';
import type { Hint, Workspace } from './workspace.js';

const MOST_REMARKS = 4;
const PLAIN_CASE = 'letters of either case were read as unshifted';

/** Passes on what the loader skipped, replaced or assumed. The last remark is always shown: it may be about a closing row. */
export function tellRemarks(workspace: Workspace, remarks: readonly Remark[], isStale?: () => boolean): void {
  for (const remark of remarks.toSpliced(MOST_REMARKS - 1, remarks.length - MOST_REMARKS))
    workspace.remark(textOf(remark), [], isStale);
  if (remarks.length > MOST_REMARKS)
    workspace.remark(`The loader made ${remarks.length} remarks in all.`, [], isStale);
}

/** A remark such as "was joined to line 20" has its row as its subject. */
function textOf({ line, message }: Remark): string {
  if (line === undefined) return `The loader says: ${message}`;
  return `Row ${line} of the text${message.startsWith('was ') ? '' : ':'} ${message}`;
}

/** Leaves out the remark that capitals were read as plain letters, which is what anyone who pastes them expects. */
export function withoutPlainCase(remarks: readonly Remark[]): Remark[] {
  return remarks.filter(({ message }) => message !== PLAIN_CASE);
}

/** How to start the program, if it loads. The hint goes as soon as the machine is busy. */
export function runHint(workspace: Workspace): Hint | undefined {
  if (workspace.program.problem) return undefined;
  return {
    text: `Type ${workspace.program.startKeys.trim().toUpperCase()} to start it.`,
    isStale: () => workspace.status.state !== 'ready' || showsRun(workspace),
  };
}

export function showsRun({ video }: Workspace): boolean {
  return /^>? *RUN/im.test(video.screenText());
}
