// A browser in Node, for the page's model: tabs that share IndexedDB, localStorage, locks, channels and a clock.
import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { openPage, type Page } from '../../web/storage/index.js';
import { loadDialects } from '../../web/model/dialects.js';
import { Workspace } from '../../web/model/workspace.js';
import type { Channel, PageEvent, Services } from '../../web/storage/services.js';
import { recordMessages } from './workspace.js';

// An import takes real time, and this browser's clock would not wait for it.
await loadDialects();

export class FakeStorage {
  constructor(readonly items = new Map<string, string>()) {}
  get length() {
    return this.items.size;
  }
  key = (index: number) => [...this.items.keys()][index] ?? null;
  getItem = (key: string) => this.items.get(key) ?? null;
  setItem = (key: string, value: string) => void this.items.set(key, value);
  removeItem = (key: string) => void this.items.delete(key);
}

export interface FakeTab extends Page {
  readonly messages: string[];
  readonly sessionStorage: FakeStorage;
  fire(event: PageEvent): void;
  /** With `keepsLocks`, the browser is too busy ever to free the locks of the page. */
  close(options?: { keepsLocks?: boolean }): void;
  reload(options?: { keepsLocks?: boolean }): Promise<FakeTab>;
  duplicate(): Promise<FakeTab>;
}

export class FakeBrowser {
  indexedDB: IDBFactory = new IDBFactory();
  readonly localStorage = new FakeStorage();
  persistRequests = 0;
  now = 1_800_000_000_000;
  private readonly timers = new Set<{ owner: object; dueAt: number; action: () => void }>();
  private readonly locks = new Map<string, { owner: object; abort: (error: Error) => void }>();
  private readonly channels = new Set<{ owner: object; name: string; channel: Channel }>();

  async openTab(sessionStorage = new FakeStorage()): Promise<FakeTab> {
    const owner = new EventTarget();
    const workspace = new Workspace();
    const messages = recordMessages(workspace);
    const fire = (event: PageEvent) => void owner.dispatchEvent(new Event(event));
    const close = ({ keepsLocks = false } = {}) => {
      fire('pagehide');
      for (const set of [this.timers, this.channels] as Set<{ owner: object }>[])
        for (const entry of set) if (entry.owner === owner) set.delete(entry);
      for (const [name, lock] of this.locks) {
        if (lock.owner !== owner) continue;
        if (keepsLocks) lock.abort = () => undefined;
        else this.locks.delete(name);
      }
    };
    return {
      ...(await this.until(openPage(this.servicesFor(owner, sessionStorage), workspace))),
      messages,
      sessionStorage,
      fire,
      close,
      reload: (options) => (close(options), this.openTab(sessionStorage)),
      duplicate: () => this.openTab(new FakeStorage(new Map(sessionStorage.items))),
    };
  }

  /** Moves the clock on, runs the timers that are due, and lets the database finish. */
  async pass(ms = 0): Promise<void> {
    this.now += ms;
    for (const timer of [...this.timers])
      if (timer.dueAt <= this.now && this.timers.delete(timer)) timer.action();
    for (let turn = 0; turn < 50; turn++) await new Promise(setImmediate);
  }

  /** Lets time pass until the promise is settled. */
  async until<Result>(promise: Promise<Result>): Promise<Result> {
    let isSettled = false;
    promise.finally(() => (isSettled = true)).catch(() => undefined);
    for (await this.pass(); !isSettled;) await this.pass(100);
    return promise;
  }

  private servicesFor(owner: EventTarget, sessionStorage: FakeStorage): Services {
    return {
      indexedDB: this.indexedDB,
      localStorage: this.localStorage,
      sessionStorage,
      locks: { request: this.requestLock.bind(this, owner) as LockManager['request'] },
      openChannel: (name) => this.openChannel(owner, name),
      persist: () => void this.persistRequests++,
      now: () => this.now,
      setTimer: (action, delayMs) => {
        const timer = { owner, dueAt: this.now + delayMs, action };
        this.timers.add(timer);
        return () => this.timers.delete(timer);
      },
      on: (event, listener) => owner.addEventListener(event, listener),
    };
  }

  private async requestLock(
    owner: object,
    name: string,
    options: LockOptions,
    use: (lock: unknown) => unknown,
  ) {
    if (options.steal) this.locks.get(name)?.abort(new DOMException('Stolen', 'AbortError'));
    else if (options.ifAvailable && this.locks.has(name)) return use(null);
    while (!options.steal && this.locks.has(name)) {
      options.signal?.throwIfAborted();
      await new Promise(setImmediate);
    }
    return new Promise((resolve, abort) => {
      const lock = { owner, abort };
      this.locks.set(name, lock);
      void Promise.resolve(use({ name })).then(() =>
        resolve(this.locks.get(name) === lock && this.locks.delete(name)),
      );
    });
  }

  private openChannel(owner: object, name: string): Channel {
    const channel: Channel = {
      onmessage: null,
      close: () => void this.channels.delete(entry),
      postMessage: (message) => {
        const event = new MessageEvent('message', { data: structuredClone(message) });
        for (const other of this.channels)
          if (other !== entry && other.name === name)
            setImmediate(
              () => this.channels.has(other) && other.channel.onmessage?.call(channel as never, event),
            );
      },
    };
    const entry = { owner, name, channel };
    this.channels.add(entry);
    return channel;
  }
}
