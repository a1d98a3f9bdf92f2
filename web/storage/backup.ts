import { fromText, toText, type ProjectRecord } from './record.js';
import { quietly, type Services, storedKeys } from './services.js';

const PREFIX = 'basic128 note ';

/** Records in localStorage. A browser may drop a closing tab's IndexedDB writes, but writes Web Storage at once. */
export class Backups {
  constructor(private readonly services: Services) {}

  read(): ProjectRecord[] {
    return storedKeys(this.services, PREFIX).flatMap(
      (key) => quietly(() => fromText(this.services.localStorage.getItem(key) ?? '')) ?? [],
    );
  }

  /** The time is part of the key, so that one tab never removes a later backup of another. */
  write(record: ProjectRecord): void {
    const { project, savedAt } = record;
    quietly(() => {
      this.services.localStorage.setItem(`${PREFIX}${project.id} ${savedAt}`, toText(record));
      this.remove(project.id, savedAt - 1);
    });
  }

  remove(id: string, until: number): void {
    const prefix = `${PREFIX}${id} `;
    for (const key of storedKeys(this.services, prefix))
      if (Number(key.slice(prefix.length)) <= until) this.services.localStorage.removeItem(key);
  }
}
