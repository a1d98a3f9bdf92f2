import type { Page } from 'playwright-core';

/** Stores a record, if one is given, and gives all that are stored. A snapshot travels as base64. */
export function records(page: Page, id?: string, record?: unknown): Promise<Record<string, unknown>> {
  return page.evaluate(`(async (id, record) => {
      const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const opening = indexedDB.open('basic128');
      opening.onupgradeneeded = () => opening.result.createObjectStore('works');
      const store = (await answer(opening)).transaction('works', 'readwrite').objectStore('works');
      if (record?.snapshot) record.snapshot = Uint8Array.from(atob(record.snapshot), (c) => c.charCodeAt(0));
      if (id) store.put(record, id);
      const [ids, all] = await Promise.all([answer(store.getAllKeys()), answer(store.getAll())]);
      for (const one of all)
        if (one.snapshot) one.snapshot = btoa(Array.from(one.snapshot, (b) => String.fromCharCode(b)).join(''));
      opening.result.close();
      return Object.fromEntries(ids.map((id, index) => [id, all[index]]));
    })(${JSON.stringify(id)}, ${JSON.stringify(record)})`);
}
