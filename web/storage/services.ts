/** All that storage needs of a browser tab. A test passes stand-ins. Reading any of the first three may throw. */
export interface Services {
  readonly indexedDB: IDBFactory;
  readonly localStorage: WebStorage;
  readonly sessionStorage: WebStorage;
  /** A page that is served over plain HTTP has none. */
  readonly locks: Pick<LockManager, 'request'> | undefined;
  openChannel(name: string): Channel;
  /** Asks the browser not to clear the storage when it is short of room. */
  persist(): void;
  /** Milliseconds since 1970. */
  now(): number;
  /** Returns a function that cancels the timer. */
  setTimer(action: () => void, delayMs: number): () => void;
  on(event: PageEvent, listener: () => void): void;
}

/** 'hidden' is when the tab goes to the background, where it may be ended with no further event. */
export type PageEvent = 'hidden' | 'pagehide' | 'pageshow';
export type WebStorage = Pick<Storage, 'length' | 'key' | 'getItem' | 'setItem' | 'removeItem'>;
export type Channel = Pick<BroadcastChannel, 'postMessage' | 'onmessage' | 'close'>;

export function browserServices(): Services {
  return {
    get indexedDB() {
      return indexedDB;
    },
    get localStorage() {
      return localStorage;
    },
    get sessionStorage() {
      return sessionStorage;
    },
    locks: navigator.locks,
    openChannel: (name) => new BroadcastChannel(name),
    persist: () => void navigator.storage?.persist?.().catch(() => false),
    now: () => Date.now(),
    setTimer(action, delayMs) {
      const timer = setTimeout(action, delayMs);
      return () => clearTimeout(timer);
    },
    on(event, listener) {
      if (event === 'hidden')
        document.addEventListener('visibilitychange', () => document.hidden && listener());
      else addEventListener(event, listener);
    },
  };
}

/** For Web Storage, which may be blocked or full. It only backs the database up, so the database reports trouble. */
export function quietly<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** The keys in localStorage that start with a prefix. There are none if it is blocked. */
export function storedKeys(services: Services, prefix: string): string[] {
  const all = quietly(() => {
    const { localStorage } = services;
    return Array.from({ length: localStorage.length }, (_, index) => localStorage.key(index) ?? '');
  });
  return all?.filter((key) => key.startsWith(prefix)) ?? [];
}

/** How long the page waits for storage before it goes on without the answer. */
const WAIT_MS = 3000;

/** The answer, or undefined if it is slow. A slow request is not cancelled. */
export function unlessSlow<Result>(services: Services, answer: Promise<Result>): Promise<Result | undefined> {
  return new Promise((resolve, reject) => {
    const cancel = services.setTimer(() => resolve(undefined), WAIT_MS);
    answer.then(resolve, reject).finally(cancel);
  });
}
