import { isDiskImage, readDirectory } from '../../interpreter/index.js';
import type { Workspace } from '../model/workspace.js';
import { attempt } from '../model/attempt.js';
import { dialectFor } from './dialect-choice.js';
import { tellRemarks } from './remarks.js';
import { asTitle } from './titles.js';

/** More than the largest disk image, and as much as the loader takes. */
const LARGEST_FILE = 1 << 20;

/** Opens a listing, a program file or a disk image as a new project. */
export function openFile(workspace: Workspace, file: File): void {
  attempt(workspace, `${asTitle(file.name, 'The file')} could not be opened`, async () => {
    if (file.size === 0) throw new Error('it is empty');
    if (file.size > LARGEST_FILE) throw new Error('it is larger than any program or disk image');
    const bytes = new Uint8Array(await file.arrayBuffer());
    const title = asTitle(file.name.replace(/\.\w+$/, ''), 'Untitled');
    if (isDiskImage(bytes)) return openDisk(workspace, title, bytes);
    if (/\.d(64|71|81)$/i.test(file.name)) throw new Error(`no disk image has ${bytes.length} bytes`);
    tellRemarks(
      workspace,
      workspace.open({ title, source: bytes, dialect: dialectFor(bytes, workspace.dialect) }),
    );
    workspace.remark(`${title} is loaded. Type RUN to start it.`);
  });
}

function openDisk(workspace: Workspace, title: string, disk: Uint8Array): void {
  const hasProgram = readDirectory(disk).files.some(({ type }) => type === 'prg');
  workspace.open({ title, disk, keys: 'directory\n' });
  workspace.remark(`${title} is in drive 8.${hasProgram ? ' Type RUN "*" to start its first program.' : ''}`);
}

export function acceptDrops(workspace: Workspace): void {
  const highlight = (isOn: boolean): boolean => document.body.classList.toggle('dropping', isOn);
  const onFiles = (name: 'dragover' | 'drop', listener: (files: FileList) => void): void => {
    const intercept = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      event.stopPropagation();
      listener(event.dataTransfer.files);
    };
    // On the way down, or the listing pane would take a dropped file as text to insert.
    addEventListener(name, intercept, { capture: true });
  };
  onFiles('dragover', () => highlight(true));
  addEventListener('dragleave', () => highlight(false));
  onFiles('drop', (files) => {
    highlight(false);
    for (const file of files) openFile(workspace, file);
  });
}
