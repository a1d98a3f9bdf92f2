import type { Entry, FileType } from '../disk/directory.js';
import type { Block } from '../disk/formats.js';
import { createRecordFile, openRecordFile } from '../disk/records.js';
import type { Volume } from '../disk/volume.js';
import { DosError, fail } from '../errors.js';
import { type Petscii, bytesOf, hasWildcard } from '../names.js';
import { type Channel, ChannelNumber, type Dos, isBeingWritten } from '../state.js';
import { type OpenRequest, parseOpenRequest, trimCommand } from '../syntax.js';
import { openBuffer } from './buffer.js';
import { listDirectory } from './listing.js';
import { readerOfBytes, readerOfChain, readerOfFile } from './reader.js';
import { relativeOf } from './relative.js';
import { appendToFile, createFile, replaceFile } from './writer.js';

/** What a name opens. Only LOAD's channel gets `$` as a listing: the others get the directory's own blocks. */
export function openChannel(dos: Dos, number: number, text: Petscii): Channel {
  const { volume, state } = dos;
  checkChannelFree(dos, text.startsWith('#'));
  if (text.startsWith('#')) return openBuffer();
  const { disk } = volume;
  const isLoad = number === ChannelNumber.load;
  if (text.startsWith('$')) {
    return isLoad
      ? readerOfBytes(bytesOf(listDirectory(volume, trimCommand(text).slice(1))))
      : readerOfChain(disk, disk.format.header);
  }
  const request = parseOpenRequest(text, dos.model);
  if (isLoad && text.startsWith('*'))
    return readerOfChain(disk, state.lastProgram ?? firstProgram(dos, request.name));
  const channel = openFile(dos, withDefaults(number, request));
  if (number <= ChannelNumber.save && channel.kind !== 'buffer') state.lastProgram = channel.entry?.first;
  return channel;
}

/** The C128's fast LOAD ignores what follows a comma, and does not tell a file of another type from none at all. */
export function openBurst(dos: Dos, text: Petscii): Channel {
  const { volume, state } = dos;
  if (text.startsWith('1:')) fail(DosError.driveNotReady);
  if (/^:?\*/.test(text) && state.lastProgram) return readerOfChain(volume.disk, state.lastProgram);
  const entry = volume.directory.find(parseOpenRequest(text, dos.model).name);
  if (entry?.type !== 'prg') fail(DosError.fileNotFound);
  if (!entry.closed || isBeingWritten(state, entry)) fail(DosError.writeFileOpen);
  state.lastProgram = entry.first;
  return readerOfFile(volume.disk, entry);
}

/** A drive needs one of its channels to look a name up. */
function checkChannelFree({ model, state }: Dos, isBuffer: boolean): void {
  const channels = state.channels.filter(Boolean).length + (isBuffer ? 1 : 2);
  if (channels > model.channels) fail(DosError.noChannel);
}

function checkRoomForRecords({ model, state }: Dos): void {
  const open = state.channels.filter((channel) => channel?.kind === 'relative');
  if (open.length >= model.relativeFiles) fail(DosError.noChannel);
}

function firstProgram({ volume, model }: Dos, pattern: Petscii): Block {
  for (const entry of volume.directory.entries())
    if (entry.type === 'prg' && model.matches(pattern, entry.paddedName)) return entry.first;
  return fail(DosError.fileNotFound);
}

/** The channels of LOAD and SAVE have their direction fixed, and are for programs unless told otherwise. */
function withDefaults(number: number, request: OpenRequest): OpenRequest {
  if (number > ChannelNumber.save) return request;
  return { ...request, type: request.type ?? 'prg', mode: number === ChannelNumber.load ? 'read' : 'write' };
}

function openFile(dos: Dos, request: OpenRequest): Channel {
  const { name, mode, recordLength } = request;
  if (name === '') fail(DosError.noFileName);
  const entry = dos.volume.directory.find(name);
  const type = request.type ?? entry?.type ?? 'seq';
  if (type === 'rel') checkRoomForRecords(dos);
  if (!entry)
    return mode === 'write' || recordLength !== undefined
      ? openNew(dos.volume, request, type)
      : fail(DosError.fileNotFound);
  return mode === 'write'
    ? openReplacement(dos, request, entry, type)
    : openExisting(dos, request, entry, type);
}

function openNew(volume: Volume, { name, replace, recordLength = 0 }: OpenRequest, type: FileType): Channel {
  if (hasWildcard(name)) fail(replace ? DosError.fileTypeMismatch : DosError.badFileName);
  if (type === 'cbm') fail(DosError.fileTypeMismatch);
  return type === 'rel'
    ? relativeOf(createRecordFile(volume, name, recordLength))
    : createFile(volume, name, type);
}

function openReplacement(
  { volume, state }: Dos,
  { name, replace }: OpenRequest,
  entry: Entry,
  type: FileType,
): Channel {
  if (isBeingWritten(state, entry)) fail(replace ? DosError.writeFileOpen : DosError.fileExists);
  if (!entry.closed && !hasWildcard(name)) {
    volume.remove(entry);
    return openNew(volume, { name, replace, type, mode: 'write', recordLength: undefined }, type);
  }
  if (!replace) fail(hasWildcard(name) ? DosError.badFileName : DosError.fileExists);
  if (type !== entry.type || type === 'rel' || type === 'cbm') fail(DosError.fileTypeMismatch);
  return replaceFile(volume, entry, type);
}

function openExisting(
  { volume, state }: Dos,
  { mode, recordLength }: OpenRequest,
  entry: Entry,
  type: FileType,
): Channel {
  if (mode !== 'salvage' && (!entry.closed || isBeingWritten(state, entry))) fail(DosError.writeFileOpen);
  if (type !== entry.type || (type === 'cbm' && mode === 'append')) fail(DosError.fileTypeMismatch);
  if (type !== 'rel')
    return mode === 'append' ? appendToFile(volume, entry) : readerOfFile(volume.disk, entry);
  if (mode === 'append') fail(DosError.fileTypeMismatch);
  if (isBeingWritten(state, entry)) fail(DosError.writeFileOpen);
  if (recordLength && recordLength !== entry.recordLength) fail(DosError.recordNotPresent);
  return relativeOf(openRecordFile(volume, entry));
}
