// What a tab writes down as it goes. A browser may drop a closing tab's IndexedDB writes, but Web Storage is done at
// once. The notes only back the database up, so it is the database that reports trouble.
import { fromText, toText, type ProjectRecord } from './record.js';

const NOTE = 'basic128 note ';
const OWN_PROJECT = 'basic128 work';

function quietly<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function noteKeys(): string[] {
  return quietly(() => Object.keys(localStorage).filter((key) => key.startsWith(NOTE))) ?? [];
}

export function readBackups(): ProjectRecord[] {
  return noteKeys().flatMap((key) => quietly(() => fromText(localStorage.getItem(key) ?? '')) ?? []);
}

/** The time is part of the key, so that one tab never tears up a later note of another. */
export function writeBackup(record: ProjectRecord): void {
  quietly(() => {
    localStorage.setItem(`${NOTE}${record.work.id} ${record.savedAt}`, toText(record));
    removeBackups(record.work.id, record.savedAt - 1);
  });
}

export function removeBackups(id: string, until: number): void {
  const prefix = `${NOTE}${id} `;
  for (const key of noteKeys()) {
    if (key.startsWith(prefix) && Number(key.slice(prefix.length)) <= until) localStorage.removeItem(key);
  }
}

/** The work that this tab had before it was reloaded. */
export function ownProject(): string | undefined {
  return quietly(() => sessionStorage.getItem(OWN_PROJECT)) ?? undefined;
}

export function rememberOwnProject(id: string): void {
  quietly(() => sessionStorage.setItem(OWN_PROJECT, id));
}
