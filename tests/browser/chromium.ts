import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Browser, type CDPSession } from 'playwright-core';

/** The headless shell comes first, because it needs about a third less processor time. */
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];

export const HOW_TO_GET_CHROMIUM =
  `The browser tests need Chromium: install it (for example, apt-get install chromium) so that ` +
  `one of ${NAMES.join(', ')} is on the PATH, or set CHROMIUM to the path of its executable.`;

/** A test's page lasts a second or two, which is too short to repay the slower kinds of compiling. */
export const QUICK_COMPILING = [
  '--js-flags=--always-sparkplug --invocation-count-for-maglev=2000 --no-maglev-inlining --no-turbofan',
  '--v8-cache-options=none',
];

export const WINDOW = { width: 900, height: 700 };

const EXECUTABLE =
  process.env.CHROMIUM ||
  NAMES.flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name))).find(
    existsSync,
  );

export const LACKS_CHROMIUM = EXECUTABLE === undefined;

/** The ratio is the browser's own: under Playwright's emulated one, text is drawn as no real display draws it. */
export function launchChromium(pixelRatio: number, flags: string[] = []): Promise<Browser> {
  return chromium.launch({
    executablePath: EXECUTABLE,
    args: [
      `--force-device-scale-factor=${pixelRatio}`,
      `--window-size=${WINDOW.width},${WINDOW.height}`,
      '--force-color-profile=srgb',
      ...flags,
    ],
  });
}

export async function resizeWindow(session: CDPSession, bounds: typeof WINDOW): Promise<void> {
  const { windowId } = await session.send('Browser.getWindowForTarget');
  await session.send('Browser.setWindowBounds', { windowId, bounds });
}
