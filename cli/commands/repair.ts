import { type Fix, repair as repairListing } from '../../interpreter/index.js';
import { type Call, wrongCall } from '../call.js';
import { Failure, Status } from '../failure.js';
import { checkOutput, writeOutput } from '../files.js';
import { describeFinding } from '../findings.js';
import { located, printListing, tell } from '../output.js';
import { isSameFile } from '../paths.js';
import { Source } from '../source.js';

function checkDestination(output: string, file: string): void {
  if (output === '') wrongCall('-o needs the file to write');
  checkOutput(output);
  if (isSameFile(file, output)) throw new Failure('it is also the input, and would be overwritten', output);
}

export default async function repair(call: Call): Promise<Status> {
  const [file] = call.files;
  const { output } = call.options;
  if (output !== undefined) checkDestination(output, file);
  const source = new Source(file, call);
  source.tellOfOtherPrograms();
  const { text, changes, findings } = source.read(repairListing);
  if (output === undefined) printListing(text);
  else await writeOutput(output, new TextEncoder().encode(text));

  for (const { line, from, to, reason } of changes) {
    tell(located(file, line, `mended: ${reason}`));
    tell(`  - ${from}`);
    tell(`  + ${to}`);
  }
  // The findings count the rows of the corrected text.
  const haveRowsMoved = changes.some(({ to }) => to === '' || to.includes('\n'));
  const checked = haveRowsMoved ? (output ?? '(output)') : file;
  const offered = new Set<Fix>();
  for (const finding of findings) {
    tell(describeFinding(checked, finding));
    for (const fix of finding.fixes ?? []) {
      if (!offered.has(fix)) tell(`  ? ${fix.to}`);
      offered.add(fix);
    }
  }
  return findings.length > 0 ? Status.faultyProgram : Status.success;
}
