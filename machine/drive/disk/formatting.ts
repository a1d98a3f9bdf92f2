import { PADDING, type Petscii, bytesOf, padded } from '../names.js';
import { at, linkTo, sameBlock } from './disk.js';
import { LAST_FULL_BLOCK, type Volume } from './volume.js';

const DOUBLE_SIDED = 0x80;
/** A 1581 verifies what it writes, and checks the sums of headers. */
const VERIFY_AND_CHECK = 0xc0;

/** Writes a header, an empty directory and a BAM. The other blocks stay as they are. */
export function writeEmptyDirectory({ disk, bam }: Volume, name: Petscii, id: Petscii): void {
  const { format } = disk;
  const version = format.dosType.charCodeAt(1);
  const label = [
    padded(name),
    PADDING,
    PADDING,
    id,
    PADDING,
    format.dosType,
    PADDING.repeat(format.name === 'd81' ? 2 : 4),
  ];
  for (const block of format.reserved) disk.rewrite(block, []);
  disk.rewrite(format.header, [
    ...linkTo(format.directory),
    version,
    format.name === 'd71' ? DOUBLE_SIDED : 0,
  ]);
  disk.write(at(format.header, format.labelOffset), bytesOf(label.join('')));
  disk.rewrite(format.directory, LAST_FULL_BLOCK);
  if (format.name === 'd81') {
    const [, lower, upper] = format.reserved;
    const preamble = [version, ~version, ...bytesOf(id), VERIFY_AND_CHECK];
    disk.rewrite(lower, [...linkTo(upper), ...preamble]);
    disk.rewrite(upper, [...LAST_FULL_BLOCK, ...preamble]);
  }
  const taken = [...format.reserved, format.directory];
  bam.rebuild((block) => taken.some((each) => sameBlock(each, block)));
}
