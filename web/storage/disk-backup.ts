import { changeFromText, changeToText, type DiskChange } from './disk-record.js';
import { quietly, type Services, storedKeys } from './services.js';

const PREFIX = 'basic128 disk ';

/** Changes to disks in localStorage, for a tab that may be gone before the database has taken them. */
export class DiskBackups {
  constructor(private readonly services: Services) {}

  read(): DiskChange[] {
    return storedKeys(this.services, PREFIX).flatMap(
      (key) => quietly(() => changeFromText(this.services.localStorage.getItem(key) ?? '')) ?? [],
    );
  }

  write(change: DiskChange): void {
    quietly(() => this.services.localStorage.setItem(PREFIX + change.id, changeToText(change)));
  }

  remove({ id }: DiskChange): void {
    quietly(() => this.services.localStorage.removeItem(PREFIX + id));
  }
}
