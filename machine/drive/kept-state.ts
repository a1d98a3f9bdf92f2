import { Disk } from './disk/disk.js';
import type { Block } from './disk/formats.js';
import { blocksOf } from './disk/usage.js';
import { Directory } from './disk/directory.js';
import { attempt } from './errors.js';
import type { Channel, DriveState } from './state.js';

/** A plain loop, since whole disks are compared whenever a project opens. */
function sameBytes(one: Readonly<Uint8Array>, other: Readonly<Uint8Array>): boolean {
  if (one.length !== other.length) return false;
  for (let index = 0; index < one.length; index++) if (one[index] !== other[index]) return false;
  return true;
}

/** What stays true of a drive's state when another version of its disk takes the place of the old one. */
export function stateKeptBy(image: Uint8Array, old: Uint8Array, state: DriveState): Partial<DriveState> {
  const { channels, lastProgram, partition } = state;
  if (sameBytes(image, old)) return { channels, lastProgram, partition };
  if (partition || image.length !== old.length) return {};
  const [before, after] = [new Disk(old), new Disk(image)];
  return { channels: channels.map((each) => (each && isUnchanged(each, before, after) ? each : undefined)) };
}

/** Only a file that the directory lists is safe from other writers. A replacement is not listed until it is closed. */
function isUnchanged(channel: Channel, before: Disk, after: Disk): boolean {
  if (channel.kind === 'buffer' || !channel.entry) return false;
  if (channel.kind === 'writer' && channel.replaces) return false;
  const { slot } = channel.entry;
  const isSameBlock = (block: Block): boolean => sameBytes(before.read(block), after.read(block));
  let isSame = false;
  attempt(() => {
    const [was, is] = [before, after].map((disk) => new Directory(disk).read(slot));
    isSame = JSON.stringify(was) === JSON.stringify(is) && blocksOf(before, was).every(isSameBlock);
  });
  return isSame;
}
