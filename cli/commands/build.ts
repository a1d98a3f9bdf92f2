import { type DiskFormat, writeDiskFile } from '../../interpreter/index.js';
import { type Call, wrongCall } from '../call.js';
import { blankDisk, commodoreName, formatOf } from '../disks.js';
import { Failure, Status } from '../failure.js';
import { checkOutput, isStream, writeOutput } from '../files.js';
import { isSameFile } from '../paths.js';
import { blaming, Source } from '../source.js';

function buildProgram(call: Call, output: string): Uint8Array {
  const source = new Source(call.files[0], call);
  const { programExtension, hasDrive } = source.dialect;
  if (!isStream(output) && !output.toLowerCase().endsWith(`.${programExtension}`)) {
    const endings = `.${programExtension}${hasDrive ? ', .d64, .d71 or .d81' : ''}`;
    wrongCall(`the output must end in ${endings}, and "${output}" does not`);
  }
  if (call.files.length > 1)
    wrongCall(
      `a .${programExtension} holds one program${hasDrive ? ': build a disk image for several' : ''}`,
    );
  return source.tokenise();
}

function buildDisk(call: Call, output: string, format: DiskFormat): Uint8Array {
  const image = blankDisk(output, format);
  const owners = new Map<string, string>();
  for (const file of call.files) {
    const name = commodoreName(file);
    if (owners.has(name))
      throw new Failure(`its name on the disk, "${name}", is taken by ${owners.get(name)}`, file);
    owners.set(name, file);
    const source = new Source(file, call);
    if (!source.dialect.hasDrive)
      source.refuse(`cannot go on a disk: build a .${source.dialect.programExtension}`);
    const prg = source.tokenise();
    blaming(file, () => writeDiskFile(image, name, prg));
  }
  return image;
}

export default async function build(call: Call): Promise<Status> {
  const output = call.options.output ?? wrongCall('build needs -o and the file to write');
  if (output === '') wrongCall('-o needs the file to write');
  checkOutput(output);
  if (call.files.some((file) => isSameFile(file, output)))
    throw new Failure('it is also an input, and would be overwritten', output);
  const format = formatOf(output);
  await writeOutput(output, format ? buildDisk(call, output, format) : buildProgram(call, output));
  return Status.success;
}
