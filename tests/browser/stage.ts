import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, inject } from 'vitest';
import { launchChromium } from './chromium.js';
import { serveSite, type Site } from './site.js';

/** The served page and a browser, for as long as the tests of the calling suite run. */
export function setStage(pixelRatio = 1) {
  let site: Site;
  let browser: Browser;

  beforeAll(async () => {
    site = await serveSite(inject('packageFolder'));
    browser = await launchChromium(pixelRatio);
  });

  afterAll(async () => {
    await browser?.close();
    await site?.close();
  });

  return {
    get address() {
      return site.address;
    },
    get browser() {
      return browser;
    },
  };
}
