import type { Relative } from '../../machine/drive/channels/relative.js';
import type { Entry } from '../../machine/drive/disk/directory.js';
import { BLOCK_SIZE, type Block, DATA_SIZE, layoutOf, LINK_SIZE } from '../../machine/drive/disk/formats.js';
import { Drive } from '../../machine/drive/drive.js';
import { attempt } from '../../machine/drive/errors.js';
import { NAME_LENGTH } from '../../machine/drive/names.js';
import { type Channel, ChannelNumber } from '../../machine/drive/state.js';
import { refuse } from './format.js';
import { part } from './parts.js';
import {
  anyRecord,
  byKind,
  byte,
  bytes,
  byteString,
  count,
  type Fields,
  flag,
  list,
  oneOf,
  optional,
  record,
  type Schema,
  tuple,
  where,
  whole,
} from './schema.js';

export interface SavedDrive {
  readonly state?: object;
  readonly image?: Uint8Array;
}

export const savedDrive: Schema<SavedDrive> = record({
  state: optional(anyRecord),
  image: optional(
    where(bytes, ({ length }) => layoutOf(length) !== undefined, 'must be a .d64, .d71 or .d81 image'),
  ),
});

const BLOCK: Fields<Block> = { track: byte, sector: byte };
const block = record<Block>(BLOCK);

const entry = record<Entry>({
  slot: record({ ...BLOCK, offset: oneOf(0, 32, 64, 96, 128, 160, 192, 224) }),
  type: oneOf('del', 'seq', 'prg', 'usr', 'rel', 'cbm', '???'),
  closed: flag,
  locked: flag,
  paddedName: byteString(NAME_LENGTH),
  first: block,
  sideSector: block,
  recordLength: byte,
  blocks: count,
});

type Stored<Kind extends Channel['kind']> = Omit<Extract<Channel, { kind: Kind }>, 'kind'>;

const reader = where(
  record<Stored<'reader'>>({
    entry: optional(entry),
    bytes: list(byte),
    position: count,
    next: optional(block),
    visited: list(count),
  }),
  ({ bytes, position }) => position <= bytes.length,
  'has a position past the end of its bytes',
);

function fitsItsBlocks({
  entry: { recordLength },
  recordCount,
  dataBlocks,
  offset,
}: Omit<Relative, 'kind'>): boolean {
  return (
    offset < recordLength &&
    recordLength <= DATA_SIZE &&
    recordCount * recordLength <= dataBlocks.length * DATA_SIZE
  );
}

const relative = where(
  record<Stored<'relative'>>({
    entry,
    dataBlocks: list(block, 1),
    sideSectors: list(block),
    superSideSector: optional(block),
    recordCount: count,
    record: count,
    offset: byte,
    received: list(byte),
  }),
  fitsItsBlocks,
  'has a recordCount, an offset or a recordLength that does not fit its blocks',
);

const channel = byKind<Channel>({
  reader,
  writer: record({
    entry,
    replaces: optional(entry),
    block,
    offset: whole(LINK_SIZE, BLOCK_SIZE),
    blocks: count,
  }),
  relative,
  buffer: record({ bytes: tuple(byte, BLOCK_SIZE), position: byte, last: byte }),
});

const DRIVE_STATE = part((drive: Drive) => drive.state).holds({
  channels: list(optional(channel), 0, ChannelNumber.command + 1),
  command: byteString(),
  message: byteString(),
  blinking: flag,
  lastProgram: optional(block),
  partition: optional(
    where(
      record({ first: whole(1, 80), last: whole(1, 80) }),
      ({ first, last }) => first < last,
      'must end after it begins',
    ),
  ),
  writeProtected: flag,
  changes: count,
});

function blocksWrittenBy(channel: Channel | undefined): Block[] {
  if (channel?.kind === 'writer') return [channel.block];
  if (channel?.kind !== 'relative') return [];
  const { dataBlocks, sideSectors, superSideSector } = channel;
  return [...dataBlocks, ...sideSectors, ...(superSideSector ? [superSideSector] : [])];
}

export function restoreDrive({ state, image }: SavedDrive): Drive {
  const drive = new Drive();
  if (image) drive.insert(image.slice());
  DRIVE_STATE.restore(drive, state, 'drive.state');
  if (drive.state.partition && drive.model.name !== '1581')
    refuse('drive.state.partition', 'needs a .d81 as drive.image');
  drive.state.channels.forEach((channel, number) => {
    if (attempt(() => blocksWrittenBy(channel).forEach((each) => drive.volume.disk.numberOf(each))))
      refuse(`drive.state.channels.${number}`, 'names a block that is not in drive.image');
  });
  return drive;
}
