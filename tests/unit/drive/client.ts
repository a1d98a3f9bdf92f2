import { Drive } from '../../../machine/drive/index.js';
import { bytesOf } from '../../setup/bytes.js';
import { emptyDisk } from '../../setup/disks.js';

export const FORMATS = ['d64', 'd71', 'd81'] as const;
export const OK = '00, OK,00,00';

/** Where a block of the first 18 tracks lies in a .d64. */
export const offsetOf = (track: number, sector: number) => 256 * (21 * (track - 1) + sector);

/** The computer's end of the serial bus. Text is PETSCII, a code to a character. */
export class DriveClient {
  readonly drive = new Drive();

  constructor(
    readonly image = emptyDisk(),
    writeProtected = false,
  ) {
    this.drive.insert(image, { writeProtected });
  }

  open(channel: number, name: string): string {
    this.drive.open(channel, bytesOf(name));
    return this.status();
  }

  print(channel: number, text: string): string {
    for (const byte of bytesOf(text)) this.drive.write(channel, byte);
    this.drive.endWrite(channel);
    return this.status();
  }

  /** Everything up to the end-of-file signal. */
  input(channel: number): string {
    for (let text = ''; ;) {
      const { byte, status } = this.drive.read(channel);
      if (status & 2) return text;
      text += String.fromCharCode(byte);
      if (status) return text;
    }
  }

  status = () => this.input(15).slice(0, -1);
  command = (text: string) => this.print(15, `${text}\r`);
  position = (channel: number, record: number, offset = 1) =>
    this.command(`P${String.fromCharCode(96 + channel, record & 255, record >> 8, offset)}`);

  /** Returns the first error, or OK. */
  save(name: string, text: string): string {
    const statuses = [this.open(2, name), this.print(2, text)];
    this.drive.close(2);
    return [...statuses, this.status()].find((status) => status !== OK) ?? OK;
  }

  /** Returns the file, or the error. */
  load(name: string, channel = 2): string {
    this.drive.open(channel, bytesOf(name));
    const text = this.input(channel);
    const status = this.status();
    this.drive.close(channel);
    return status === OK ? text : status;
  }
}
