import type { Browser } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, inject, onTestFinished } from 'vitest';
import { readProgram } from '../../interpreter/index.js';
import { writeLink } from '../../web/transfer/link.js';
import { launchChromium, QUICK_COMPILING } from './chromium.js';
import { kindOf, Profile, type ProfileOptions } from './profile.js';
import { Visitor } from './visitor.js';

export const PHONE = { viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true };
export const GAME_TITLE = 'DUNGEON NUMBER?';

export interface VisitOptions extends ProfileOptions {
  pixelRatio?: number;
  /** Chromium compiles as it does for a user. This is for work that it limits in time, as in a closing tab. */
  usualCompiling?: boolean;
}

// A worker keeps these from one test file to the next.
const browsers = new Map<string, Promise<Browser>>();
const spareProfiles = new Map<string, Profile>();

// That is how vitest ends a worker. On an exit, Playwright kills its browsers at once and removes their files.
process.once('SIGTERM', () => process.exit());

function browserAt(pixelRatio: number, usualCompiling = false): Promise<Browser> {
  const kind = `${pixelRatio} ${usualCompiling}`;
  const browser = browsers.get(kind) ?? launchChromium(pixelRatio, usualCompiling ? [] : QUICK_COMPILING);
  browsers.set(kind, browser);
  return browser;
}

/** Where the built page is served. */
export const pageAddress = (): string => inject('pageAddress');

/**
 * Opens an address, which may be relative to the page's, in a tab with nothing stored. It waits for nothing
 * on the screen. The tab lasts until the test ends, and a fault in it fails the test.
 */
export async function visit(address = '', options: VisitOptions = {}): Promise<Visitor> {
  const { pixelRatio = 1, usualCompiling, ...profileOptions } = options;
  const kind = `${pixelRatio} ${usualCompiling} ${kindOf(profileOptions)}`;
  const profile =
    spareProfiles.get(kind) ??
    (await Profile.create(await browserAt(pixelRatio, usualCompiling), profileOptions));
  spareProfiles.delete(kind);
  const url = new URL(address, pageAddress()).href;
  const isPlain = !options.serviceWorkers && new URL(url).origin === new URL(pageAddress()).origin;

  onTestFinished(async ({ task }) => {
    const faults = profile.faults.splice(0);
    if (isPlain && profile.isReusable && task.result?.state === 'pass' && !spareProfiles.has(kind)) {
      await profile.clear(url);
      spareProfiles.set(kind, profile);
    } else await profile.close();
    expect(faults).toEqual([]);
  });
  await profile.prepare(options);
  await profile.page.goto(url);
  return new Visitor(profile.page);
}

/** A first visit, which starts Dark Dungeon. */
export async function visitGame(options?: VisitOptions): Promise<Visitor> {
  const visitor = await visit('', options);
  await visitor.sees(GAME_TITLE);
  return visitor;
}

/** Follows a link to a listing, which runs. */
export async function visitProgram(listing: string, options?: VisitOptions): Promise<Visitor> {
  const visitor = await visit(await linkTo(listing), options);
  await visitor.sees(/\S/);
  return visitor;
}

/** The cheapest start: a C128 with no program, at READY, in a project called "Shared program". */
export async function visitBlank(options?: VisitOptions): Promise<Visitor> {
  const visitor = await visit(await linkTo(''), options);
  await visitor.sees(/RUN\s+READY\./);
  return visitor;
}

/** One first visit for all the tests of the calling suite. */
export function visitForSuite(onStarted: (visitor: Visitor) => Promise<void>): void {
  let profile: Profile;
  beforeAll(async () => {
    profile = await Profile.create(await browserAt(1), {});
    await profile.prepare({});
    await profile.page.goto(pageAddress());
    const visitor = new Visitor(profile.page);
    await visitor.sees(GAME_TITLE);
    await onStarted(visitor);
  });
  afterEach(() => expect(profile.faults.splice(0)).toEqual([]));
  afterAll(() => profile?.close());
}

export async function linkTo(listing: string): Promise<string> {
  return `#${await writeLink({ program: readProgram(listing).prg })}`;
}
