import type { Remark } from '../../interpreter/index.js';
import type { Workspace } from '../model/workspace.js';

const MOST_REMARKS = 4;

/** Passes on what the loader skipped, replaced or assumed. */
export function tellRemarks(workspace: Workspace, remarks: readonly Remark[]): void {
  for (const { line, message } of remarks.slice(0, MOST_REMARKS))
    workspace.remark(
      line === undefined ? `The loader says: ${message}` : `Line ${line} of the text: ${message}`,
    );
  if (remarks.length > MOST_REMARKS) workspace.remark(`The loader made ${remarks.length} remarks in all.`);
}
