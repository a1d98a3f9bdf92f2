import { changeFromText, changeToText, type DiskChange } from './disk-record.js';
import { quietly, type Services } from './services.js';

const PREFIX = 'basic128 disk ';

/** Changes to disks in localStorage, for a tab that may be gone before the database has taken them. */
export class DiskBackups {
  constructor(private readonly services: Services) {}

  read(): DiskChange[] {
    const texts = quietly(() => {
      const { localStorage } = this.services;
      const keys = Array.from({ length: localStorage.length }, (_, index) => localStorage.key(index) ?? '');
      return keys.filter((key) => key.startsWith(PREFIX)).map((key) => localStorage.getItem(key) ?? '');
    });
    return texts?.flatMap((text) => quietly(() => changeFromText(text)) ?? []) ?? [];
  }

  write(change: DiskChange): void {
    quietly(() => this.services.localStorage.setItem(PREFIX + change.id, changeToText(change)));
  }

  remove({ id }: DiskChange): void {
    quietly(() => this.services.localStorage.removeItem(PREFIX + id));
  }
}
