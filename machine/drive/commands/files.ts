import { appendToFile, closeWriter, createFile, writeByte } from '../channels/writer.js';
import { type Entry, nameOf } from '../disk/directory.js';
import { writeEmptyDirectory } from '../disk/formatting.js';
import { createRecordFile, growTo, openRecordFile, readRecord, writeInRecord } from '../disk/records.js';
import type { Volume } from '../disk/volume.js';
import { DosError, fail } from '../errors.js';
import { type Petscii, hasWildcard } from '../names.js';
import { type Dos, channelsOn, isBeingWritten, report } from '../state.js';
import { isOnSecondDrive, parseFileName, parseSelection, withoutDrive } from '../syntax.js';

/** What stands on each side of the `=` in `C0:NEW=0:OLD,0:OTHER`, with its drive numbers. */
function filesIn(command: Petscii): Petscii[][] {
  if (!command.includes(':')) fail(DosError.noFileName);
  return command.split('=').map((side) => side.split(','));
}

function targetAndSources(command: Petscii): { target: Petscii; sources: Petscii[] } {
  const [targets, sources = []] = filesIn(command);
  if (targets.length > 1 || hasWildcard(command) || sources.length === 0) fail(DosError.syntax);
  if (withoutDrive(targets[0]) === '') fail(DosError.noFileName);
  return { target: targets[0], sources };
}

/** A 1581 refuses drive 1 at once. A 1571 only fails to find the file there. */
function findSources({ volume, model }: Dos, target: Petscii, sources: Petscii[]): Entry[] {
  if (model.name === '1581' && [target, ...sources].some(isOnSecondDrive)) fail(model.secondDriveError);
  return sources.map(
    (file) =>
      (isOnSecondDrive(file) ? undefined : volume.directory.find(withoutDrive(file))) ??
      fail(DosError.fileNotFound),
  );
}

/** For the commands on a whole disk, where the number may also come last, as in `V1`. A 1581 ignores it there. */
export function checkFirstDrive({ volume, model }: Dos, command: Petscii): void {
  if (model.name === '1571' && /^[^:]*1(:|$)/.test(command))
    fail(DosError.driveNotReady, volume.disk.format.header);
}

/** S0:PATTERN,… spares locked files and open ones. */
export function scratch({ volume, state, model }: Dos, command: Petscii): void {
  if (!command.includes(':')) fail(DosError.noFileName);
  const doomed = [...volume.directory.entries()]
    .filter(parseSelection(command, model))
    .filter((entry) => !entry.locked && channelsOn(state, entry).length === 0);
  volume.remove(...doomed);
  report(state, DosError.filesScratched, doomed.length);
}

/** R0:NEW=OLD */
export function rename(dos: Dos, command: Petscii): void {
  const { volume, state } = dos;
  const { target, sources } = targetAndSources(command);
  if (sources.length > 1) fail(DosError.syntax);
  const [entry] = findSources(dos, target, sources);
  const name = withoutDrive(target);
  if (volume.directory.find(name)) fail(DosError.fileExists);
  if (isBeingWritten(state, entry)) fail(DosError.writeFileOpen);
  volume.checkWritable();
  volume.directory.rename(entry, name);
}

/** C0:NEW=OLD,… joins files. `C0:OLD=0:OLD,…` adds the others to that file, unless it is a program; both colons are needed. */
export function copy(dos: Dos, command: Petscii): void {
  const { volume, state, model } = dos;
  const { target, sources } = targetAndSources(command);
  const entries = findSources(dos, target, sources);
  const name = parseFileName(target, model);
  const [first, ...others] = entries;
  const appends = others.length > 0 && nameOf(first) === name && sources[0].includes(':');
  if (!appends && volume.directory.find(name)) fail(DosError.fileExists);
  if (entries.some((entry) => !entry.closed || isBeingWritten(state, entry))) fail(DosError.writeFileOpen);
  if (first.type === 'rel' && others.length === 0) return copyRecords(volume, first, name);
  if (entries.some(({ type }) => type === 'rel' || type === 'cbm')) fail(DosError.fileTypeMismatch);
  if (appends && first.type === 'prg') fail(DosError.fileTypeMismatch);
  const bytes = (appends ? others : entries).flatMap((entry) => volume.disk.contents(entry.first));
  const writer = appends ? appendToFile(volume, first) : createFile(volume, name, first.type);
  for (const byte of bytes) writeByte(volume, writer, byte);
  closeWriter(volume, writer);
}

function copyRecords(volume: Volume, entry: Entry, name: Petscii): void {
  const source = openRecordFile(volume, entry);
  const target = createRecordFile(volume, name, entry.recordLength);
  growTo(volume, target, source.recordCount - 1);
  for (let record = 0; record < source.recordCount; record++) {
    writeInRecord(volume, target, record, 0, readRecord(volume, source, record));
  }
}

/** N0:NAME,ID formats the disk. With no id, only the directory is emptied. */
export function format(dos: Dos, command: Petscii): void {
  const { volume, state, model } = dos;
  checkFirstDrive(dos, command);
  const [[file, id]] = filesIn(command) as [[Petscii, Petscii?]];
  const name = parseFileName(file, model);
  if (hasWildcard(name)) fail(DosError.syntax);
  state.channels = [];
  state.lastProgram = undefined;
  if (id === undefined) volume.disk.checkFormatted(DosError.dosVersion, volume.disk.format.header);
  else volume.disk.erase();
  writeEmptyDirectory(volume, name, id?.slice(0, 2).padEnd(2) ?? volume.directory.label.id);
}
