import { type DiskFile, readDirectory, readDiskFiles } from '../../interpreter/index.js';
import { button, make } from '../dom.js';
import { type Disk, formatOf, OWN_DISK } from '../model/disk.js';
import { unlessDiskError } from '../model/disk-merge.js';
import type { Workspace } from '../model/workspace.js';
import { Modal } from '../shell/modal.js';
import { saveFile } from '../transfer/downloads.js';
import { asFileName } from '../transfer/titles.js';
import './panel.css';

function namedButton(label: string, name: string, onclick: () => void): HTMLButtonElement {
  return Object.assign(button(label, onclick), { ariaLabel: `${label}: ${name}` });
}

/** The drive's status, the directory of its disk, and the disks that can be swapped in. */
export class DrivePanel {
  private readonly dialog = make('dialog', { id: 'drive', ariaLabel: 'Drive 8' });
  private readonly modal: Modal;
  /** The disk whose removal waits for an answer. */
  private removing: string | undefined;
  private shownError: string | undefined;

  constructor(
    private readonly workspace: Workspace,
    focusKeys: () => void,
  ) {
    const { dialog } = this;
    document.body.append(dialog);
    this.modal = new Modal(dialog, workspace, focusKeys);
    workspace.on('disks', () => dialog.open && this.show());
    workspace.on('frame', () => dialog.open && workspace.drive.error !== this.shownError && this.show());
  }

  open(): void {
    this.removing = undefined;
    this.show();
    this.modal.show();
  }

  /** The buttons are made anew, so the focus is put back by name. */
  private show(focus = document.activeElement?.ariaLabel): void {
    const { dialog } = this;
    const { disks, inserted, error, indicators } = this.workspace.drive;
    const close = namedButton('Close', 'drive 8', () => dialog.close());
    const status = indicators ? `Status: ${indicators.message}` : 'This machine has no drive.';
    this.shownError = error;
    dialog.replaceChildren(
      make(
        'div',
        {},
        make('header', {}, make('h2', {}, `Drive 8: ${inserted.name}`), close),
        make('p', { className: error ? 'error' : '' }, error ?? status),
        ...this.directory(inserted),
        make('h3', {}, 'Disks'),
        make(
          'p',
          {},
          'Saves go to the disk in the drive. A new project starts with My disk. Open an image to add it.',
        ),
        make('ul', { ariaLabel: 'Disks' }, ...disks.map((disk) => this.diskRow(disk))),
      ),
    );
    if (dialog.open)
      ([...dialog.querySelectorAll('button')].find(({ ariaLabel }) => ariaLabel === focus) ?? close).focus();
  }

  private directory({ image }: Disk): HTMLElement[] {
    const directory = unlessDiskError(() => readDirectory(image));
    if (!directory) return [make('p', {}, 'The directory is damaged.')];
    const rows = readDiskFiles(image).map((file, index) => this.fileRow(file, directory.files[index].blocks));
    return [
      make('ul', { ariaLabel: 'Files' }, ...rows),
      make('p', {}, `${rows.length === 0 ? 'No files yet. ' : ''}${directory.blocksFree} blocks free.`),
    ];
  }

  private fileRow({ name, type, bytes, closed }: DiskFile, blocks: number): HTMLElement {
    const about = `${type}, ${blocks} ${blocks === 1 ? 'block' : 'blocks'}${closed ? '' : ', not closed'}`;
    const save = (): void => saveFile(asFileName(name, /^\w+$/.test(type) ? type : 'bin'), bytes.slice());
    const label = make('span', {}, make('code', {}, name), make('small', {}, about));
    return make('li', {}, label, namedButton('Download', name, save));
  }

  private diskRow(disk: Disk): HTMLElement {
    const { drive } = this.workspace;
    const { id, name, image } = disk;
    if (id === this.removing) return this.question(disk);
    const isInserted = id === drive.inserted.id;
    const insert = namedButton('Insert', name, () => {
      drive.insert(id);
      this.show();
    });
    const save = (): void => saveFile(asFileName(name, formatOf(image)), image.slice());
    const remove = (): void => this.ask(id, `Keep: ${name}`);
    return make(
      'li',
      {},
      make(
        'span',
        {},
        name,
        make('small', {}, `.${formatOf(image)}${isInserted && drive.disk ? ', in the drive' : ''}`),
      ),
      ...(isInserted || !drive.disk ? [] : [insert]),
      namedButton('Download image', name, save),
      ...(id === OWN_DISK ? [] : [namedButton('Remove', name, remove)]),
    );
  }

  private question({ id, name }: Disk): HTMLElement {
    const remove = namedButton('Remove for good', name, () => this.workspace.drive.remove(id));
    remove.className = 'danger';
    return make(
      'li',
      {},
      make('span', { role: 'status' }, `Remove ${name} and all its files?`),
      remove,
      namedButton('Keep', name, () => this.ask(undefined, `Remove: ${name}`)),
    );
  }

  private ask(id: string | undefined, focus: string): void {
    this.removing = id;
    this.show(focus);
  }
}
