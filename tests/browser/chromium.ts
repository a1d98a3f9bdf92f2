import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Browser } from 'playwright-core';

/** The headless shell comes first, because it needs about a third less processor time. */
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];

export const HOW_TO_GET_CHROMIUM =
  `The browser tests need Chromium: install it (for example, apt-get install chromium) so that ` +
  `one of ${NAMES.join(', ')} is on the PATH, or set CHROMIUM to the path of its executable.`;

export function findChromium(): string | undefined {
  const { CHROMIUM, PATH = '' } = process.env;
  if (CHROMIUM) return CHROMIUM;
  return NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name))).find(existsSync);
}

/** The ratio is the browser's own: under Playwright's emulated one, text is drawn as no real display draws it. */
export function launchChromium(pixelRatio: number): Promise<Browser> {
  return chromium.launch({
    executablePath: findChromium(),
    args: [
      `--force-device-scale-factor=${pixelRatio}`,
      '--window-size=900,700',
      '--force-color-profile=srgb',
    ],
  });
}
