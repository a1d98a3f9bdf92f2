import { position } from '../channels/relative.js';
import { DosError, fail } from '../errors.js';
import type { Model } from '../models.js';
import { type Petscii, bytesOf } from '../names.js';
import { type Dos, report, versionMessage } from '../state.js';
import { trimCommand } from '../syntax.js';
import * as blocks from './blocks.js';
import { checkFirstDrive, copy, format, rename, scratch } from './files.js';
import { partition } from './partitions.js';

type Commands = readonly (readonly [RegExp, (dos: Dos, command: Petscii) => unknown])[];

/** Of a command's word only the first letter counts. The drive has no processor here, so M-E and its kin are unknown. */
const COMMANDS: Commands = [
  [/^N/, format],
  [/^S/, scratch],
  [/^R/, rename],
  [/^C[^]*:/, copy],
  [/^I/, initialise],
  [/^V/, validate],
  [/^P/, positionRecord],
  [/^U[1A]/, blocks.readBlock],
  [/^U[2B]/, blocks.writeBlock],
  [/^U[9I][+-]|^U0(?:$|>[MSRT])/, tune],
  [/^U[9I:J]/, reset],
  [/^B[^-]*-R/, blocks.readCountedBlock],
  [/^B[^-]*-W/, blocks.writeCountedBlock],
  [/^B[^-]*-P/, blocks.setBufferPosition],
  [/^B[^-]*-A/, blocks.allocateBlock],
  [/^B[^-]*-F/, blocks.freeBlock],
];

/** A 1581 also has partitions, and takes B-R and B-W with the letter shifted for U1 and U2. */
const COMMANDS_OF: Record<Model['name'], Commands> = {
  1571: COMMANDS,
  1581: [
    ...COMMANDS,
    [/^\//, partition],
    [/^B[^-]*-\xd2/, blocks.readBlock],
    [/^B[^-]*-\xd7/, blocks.writeBlock],
  ],
};

/** Memory commands, block-execute, the jumps U3 to U8, the utility loader, the burst commands, and changes of unit or side. */
const DRIVE_CODE = /^M-[RWE]|^B[^-]*-E|^U[3-8C-H]|^&|^U0[^>\r]|^U0>[^MSRT]/;

export const needsProcessor = (command: Petscii): boolean => DRIVE_CODE.test(command);

export function execute(dos: Dos, text: Petscii): void {
  const command = trimCommand(text);
  const [, run] =
    COMMANDS_OF[dos.model.name].find(([pattern]) => pattern.test(command)) ?? fail(DosError.unknownCommand);
  run(dos, run === positionRecord ? text : command);
}

function initialise(dos: Dos, command: Petscii): void {
  checkFirstDrive(dos, command);
  dos.state.partition = undefined;
  dropFiles(dos);
}

/** Open files are dropped, not closed. A 1571 then loses the free sectors of the track that it was writing to. */
function dropFiles({ state, model, volume: { disk, bam } }: Dos): void {
  for (const channel of state.channels) {
    if (channel?.kind === 'writer' && model.name === '1571') bam.takeTrack(channel.block.track);
  }
  state.channels = state.channels.map((channel) => (channel?.kind === 'buffer' ? channel : undefined));
  disk.read(disk.format.header);
}

function validate(dos: Dos, command: Petscii): void {
  checkFirstDrive(dos, command);
  dropFiles(dos);
  dos.volume.validate();
}

/** P, then as bytes the channel, the record (low, high) and the place in it. A RETURN counts as 13 here. */
function positionRecord({ state }: Dos, command: Petscii): void {
  const [, number = 0, low = 0, high = 0, offset = 0] = bytesOf(command);
  const channel = state.channels[number & 0x0f] ?? fail(DosError.noChannel);
  if (channel.kind !== 'relative') fail(DosError.fileTypeMismatch);
  position(channel, low + 256 * high, offset);
}

/** The speed of the bus, the number of retries and the like mean nothing to an image. */
function tune({ state }: Dos): void {
  report(state, DosError.ok);
}

export function reset({ state, model }: Dos): void {
  state.channels = [];
  state.lastProgram = undefined;
  state.partition = undefined;
  state.message = versionMessage(model);
  state.blinking = false;
}
