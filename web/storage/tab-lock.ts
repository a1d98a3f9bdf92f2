import { quietly, type Services } from './services.js';

export type Release = () => void;

const PREFIX = 'basic128 work ';
/** In localStorage, before a project's id: the page that holds its lock has gone. */
const ABANDONED = 'basic128 abandoned ';
const ANSWER_MS = 250;

interface Held {
  readonly release: Release;
  users: number;
}

/**
 * Lets only one tab have each project. A browser frees the locks of a page some time after it has gone, so the page
 * marks them as abandoned when it goes, and the next page takes them over without waiting.
 */
export class TabLocks {
  /** Called when another tab has taken over a project, while this page was in the back-forward cache. */
  onLost: (id: string) => void = () => undefined;
  private readonly held = new Map<string, Held>();

  constructor(private readonly services: Services) {
    services.on('pagehide', () => this.held.forEach((_, id) => this.markAbandoned(id, true)));
    services.on('pageshow', () => this.held.forEach((_, id) => this.markAbandoned(id, false)));
  }

  /** Gives undefined if another tab has the project. A tab may take its own lock again. */
  async take(id: string, waitMs = 0): Promise<Release | undefined> {
    if (!this.held.has(id)) {
      const release = await this.request(id, waitMs)
        .catch(() => this.askOtherTabs(id))
        .catch(() => undefined);
      if (release) this.held.set(id, { release, users: 0 });
    }
    const held = this.held.get(id);
    if (!held) return undefined;
    this.markAbandoned(id, false);
    held.users++;
    return () => {
      if (--held.users > 0 || this.held.get(id) !== held) return;
      this.held.delete(id);
      held.release();
    };
  }

  private request(id: string, waitMs: number): Promise<Release | undefined> {
    const { services } = this;
    return new Promise((resolve, reject) => {
      if (!services.locks) throw new Error('There are no Web Locks');
      const options = this.optionsFor(id, waitMs);
      services.locks
        .request(PREFIX + id, options, (lock) => (lock ? new Promise<void>(resolve) : resolve(undefined)))
        .catch((error: unknown) => {
          if (this.held.delete(id)) this.onLost(id);
          else if (options.signal?.aborted) resolve(undefined);
          else reject(error);
        });
    });
  }

  private optionsFor(id: string, waitMs: number): LockOptions {
    if (quietly(() => this.services.localStorage.getItem(ABANDONED + id))) return { steal: true };
    if (waitMs === 0) return { ifAvailable: true };
    const waiting = new AbortController();
    this.services.setTimer(() => waiting.abort(), waitMs);
    return { signal: waiting.signal };
  }

  private askOtherTabs(id: string): Promise<Release | undefined> {
    const channel = this.services.openChannel(PREFIX + id);
    return new Promise((resolve) => {
      const cancel = this.services.setTimer(() => {
        channel.onmessage = ({ data }) => data === 'whose?' && channel.postMessage('mine');
        resolve(() => channel.close());
      }, ANSWER_MS);
      channel.onmessage = () => {
        cancel();
        channel.close();
        resolve(undefined);
      };
      channel.postMessage('whose?');
    });
  }

  private markAbandoned(id: string, isAbandoned: boolean): void {
    quietly(() => {
      const { localStorage } = this.services;
      if (isAbandoned) localStorage.setItem(ABANDONED + id, 'yes');
      else localStorage.removeItem(ABANDONED + id);
    });
  }
}
