import type { Browser, BrowserContext, BrowserContextOptions, CDPSession, Page } from 'playwright-core';
import { type MockInstance, vi } from 'vitest';
import { resizeWindow, WINDOW } from './chromium.js';
import { useFewLongFrames } from './frames.js';
import { EMPTY_PAGE } from './site.js';

/** Playwright's options for a device, and three more. Service workers are blocked unless they are allowed here. */
export interface ProfileOptions extends BrowserContextOptions {
  /** Runs in each tab before the page's own scripts. */
  script?: string;
  /** Frames come as the display gives them, and the machine keeps real time. */
  realTime?: boolean;
  /** Without this, the visitor has pressed Mute on an earlier visit. */
  hasSound?: boolean;
}

/** Calls whose effect outlasts the page that is loaded, and that `clear` does not undo. */
const LASTING_IN_TAB = ['addInitScript', 'emulateMedia', 'exposeFunction', 'route'] as const;
const LASTING_IN_CONTEXT = ['addInitScript', 'route', 'setOffline'] as const;

/** What a profile is given anew for each visit. */
type VisitSettings = Pick<ProfileOptions, 'hasSound' | 'script' | 'viewport'>;

/** A blank tab has no storage. */
const MUTE = `if (location.host) localStorage.setItem('basic128 muted', 'true');`;

/** Options of the same kind can share a profile. */
export function kindOf(options: ProfileOptions): string {
  const viewport = Boolean(options.viewport);
  return JSON.stringify({ ...options, hasSound: undefined, script: undefined, viewport });
}

/** A browser profile with one tab. A tab that has loaded the page before does so much faster, so it can be used again. */
export class Profile {
  /** Uncaught errors, failed requests and requests to other hosts, in any tab. */
  readonly faults: string[] = [];
  private readonly lastingCalls: MockInstance[];
  private readonly sessions: MockInstance<BrowserContext['newCDPSession']>;
  private scripts: { dispose(): Promise<void> }[] = [];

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
    this.sessions = vi.spyOn(context, 'newCDPSession');
    this.lastingCalls = [
      ...LASTING_IN_TAB.map((name) => vi.spyOn(page, name)),
      ...LASTING_IN_CONTEXT.map((name) => vi.spyOn(context, name)),
    ];
  }

  static async create(browser: Browser, { realTime, ...device }: ProfileOptions): Promise<Profile> {
    const context = await browser.newContext({ viewport: null, serviceWorkers: 'block', ...device });
    if (!realTime) await context.addInitScript(useFewLongFrames);
    const page = await context.newPage();
    return new Profile(context, page, await context.newCDPSession(page));
  }

  async prepare({ hasSound, script, viewport }: VisitSettings): Promise<void> {
    if (!hasSound) this.scripts.push(await this.page.addInitScript(MUTE));
    if (script) this.scripts.push(await this.context.addInitScript(script));
    if (viewport) await this.page.setViewportSize(viewport);
    else await resizeWindow(this.session, WINDOW);
    // `clear` undoes these calls, so they do not count as lasting.
    for (const calls of this.lastingCalls) calls.mockClear();
  }

  get isReusable(): boolean {
    return !this.page.isClosed() && this.lastingCalls.every(({ mock }) => mock.calls.length === 0);
  }

  /** Closes the other tabs, leaves the page, and forgets all that it stored. */
  async clear(address: string): Promise<void> {
    for (const event of ['dialog', 'download', 'filechooser']) this.page.removeAllListeners(event);
    const otherTabs = this.context.pages().filter((tab) => tab !== this.page);
    // A session that is already detached refuses to be detached again.
    await Promise.allSettled(this.sessions.mock.settledResults.map(({ value }) => value.detach()));
    await Promise.all([
      ...this.scripts.map((script) => script.dispose()),
      ...otherTabs.map((tab) => tab.close()),
    ]);
    this.sessions.mockClear();
    this.scripts = [];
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
