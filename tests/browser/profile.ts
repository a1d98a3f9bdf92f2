import type { Browser, BrowserContext, BrowserContextOptions, CDPSession, Page } from 'playwright-core';
import { type MockInstance, vi } from 'vitest';
import { useFewLongFrames } from './frames.js';
import { EMPTY_PAGE } from './site.js';

/** Playwright's options for a device, and two more. Service workers are blocked unless they are allowed here. */
export interface ProfileOptions extends BrowserContextOptions {
  /** Runs in each tab before the page's own scripts. */
  script?: string;
  /** Frames come as the display gives them, and the machine keeps real time. */
  realTime?: boolean;
}

/** Calls whose effect outlasts the page that is loaded. */
const LASTING_IN_TAB = [
  'addInitScript',
  'emulateMedia',
  'exposeFunction',
  'route',
  'setViewportSize',
] as const;
const LASTING_IN_CONTEXT = ['addInitScript', 'newCDPSession', 'newPage', 'route', 'setOffline'] as const;

/** A browser profile with one tab. A tab that has loaded the page before does so much faster, so it can be used again. */
export class Profile {
  /** Uncaught errors, failed requests and requests to other hosts, in any tab. */
  readonly faults: string[] = [];
  private readonly lastingCalls: MockInstance[];

  private constructor(
    private readonly context: BrowserContext,
    readonly page: Page,
    private readonly session: CDPSession,
  ) {
    const { faults } = this;
    context.on('weberror', (fault) => faults.push(fault.error().message));
    context.on(
      'request',
      (sent) => /^(?!http:\/\/127\.0\.0\.1:)http/.test(sent.url()) && faults.push(sent.url()),
    );
    context.on(
      'response',
      (answer) => answer.status() < 400 || faults.push(`${answer.status()} ${answer.url()}`),
    );
    this.lastingCalls = [
      ...LASTING_IN_TAB.map((name) => vi.spyOn(page, name)),
      ...LASTING_IN_CONTEXT.map((name) => vi.spyOn(context, name)),
    ];
  }

  static async create(browser: Browser, { script, realTime, ...device }: ProfileOptions): Promise<Profile> {
    const context = await browser.newContext({ viewport: null, serviceWorkers: 'block', ...device });
    if (!realTime) await context.addInitScript(useFewLongFrames);
    if (script) await context.addInitScript(script);
    const page = await context.newPage();
    return new Profile(context, page, await context.newCDPSession(page));
  }

  get isReusable(): boolean {
    return !this.page.isClosed() && this.lastingCalls.every(({ mock }) => mock.calls.length === 0);
  }

  /** Leaves the page, and forgets all that it stored. */
  async clear(address: string): Promise<void> {
    for (const event of ['dialog', 'download', 'filechooser']) this.page.removeAllListeners(event);
    await this.page.goto(new URL(EMPTY_PAGE, address).href);
    await Promise.all([
      this.page.evaluate('sessionStorage.clear(), localStorage.clear()'),
      this.session.send('Storage.clearDataForOrigin', {
        origin: new URL(address).origin,
        storageTypes: 'indexeddb',
      }),
      this.context.clearPermissions(),
    ]);
  }

  close(): Promise<void> {
    return this.context.close();
  }
}
