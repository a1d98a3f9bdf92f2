import type { BlockBuffer } from '../channels/buffer.js';
import { BLOCK_SIZE, type Block } from '../disk/formats.js';
import { DosError, fail } from '../errors.js';
import type { Petscii } from '../names.js';
import type { Dos } from '../state.js';

/** The numbers after the colon, or else after the third character. Spaces, commas and cursor-rights part them. */
function numbersIn(command: Petscii): number[] {
  const start = command.includes(':') ? command.indexOf(':') + 1 : 3;
  const numbers = (command.slice(start).match(/\d+/g) ?? []).map((digits) => Number(digits.slice(-3)) % 256);
  return [...numbers, 0, 0, 0, 0];
}

function bufferOn({ state }: Dos, number: number): BlockBuffer {
  const channel = state.channels[number];
  return channel?.kind === 'buffer' ? channel : fail(DosError.noChannel);
}

function bufferAndBlock(dos: Dos, command: Petscii): [BlockBuffer, Block] {
  const [channel, , track, sector] = numbersIn(command);
  return [bufferOn(dos, channel), { track, sector }];
}

function blockInBam({ volume: { disk } }: Dos, command: Petscii): Block {
  const [, track, sector] = numbersIn(command);
  const block = { track, sector };
  disk.numberOf(block);
  disk.checkFormatted();
  return track <= disk.format.lastTrack ? block : fail(DosError.illegalTrackOrSector, block);
}

/** U1 channel drive track sector */
export function readBlock(dos: Dos, command: Petscii): BlockBuffer {
  const [buffer, block] = bufferAndBlock(dos, command);
  return Object.assign(buffer, {
    bytes: [...dos.volume.disk.read(block)],
    position: 0,
    last: BLOCK_SIZE - 1,
  });
}

/** U2 channel drive track sector */
export function writeBlock(dos: Dos, command: Petscii): void {
  const [buffer, block] = bufferAndBlock(dos, command);
  dos.volume.disk.rewrite(block, buffer.bytes);
}

/** B-R is U1 for a block whose first byte counts the bytes in use. */
export function readCountedBlock(dos: Dos, command: Petscii): void {
  const buffer = readBlock(dos, command);
  Object.assign(buffer, { position: 1, last: buffer.bytes[0] });
}

/** B-W is U2, but first puts that count in. */
export function writeCountedBlock(dos: Dos, command: Petscii): void {
  const [buffer] = bufferAndBlock(dos, command);
  buffer.bytes[0] = Math.max((buffer.position + BLOCK_SIZE - 1) % BLOCK_SIZE, 1);
  buffer.position = 1;
  writeBlock(dos, command);
}

/** B-P channel position */
export function setBufferPosition(dos: Dos, command: Petscii): void {
  const [channel, position] = numbersIn(command);
  bufferOn(dos, channel).position = position;
}

/** B-A drive track sector. If the block is taken, the error names the next free one. */
export function allocateBlock(dos: Dos, command: Petscii): void {
  const { bam, disk } = dos.volume;
  const wanted = blockInBam(dos, command);
  for (let track = wanted.track; track <= disk.format.lastTrack; track++) {
    const sector = bam.freeSectorsOn(track).find((each) => track > wanted.track || each >= wanted.sector);
    if (track === wanted.track && sector === wanted.sector) return bam.take(wanted);
    if (sector !== undefined) fail(DosError.noBlock, { track, sector });
  }
  fail(DosError.noBlock);
}

/** B-F drive track sector */
export function freeBlock(dos: Dos, command: Petscii): void {
  dos.volume.bam.release(blockInBam(dos, command));
}
