import type { Workspace } from '../model/workspace.js';

/** Makes the built page work offline. Where a browser has or allows no service worker, the page does without. */
export function goOffline(workspace: Workspace): void {
  if (import.meta.env.PROD) register(workspace).catch(() => undefined);
}

async function register(workspace: Workspace): Promise<void> {
  const { serviceWorker } = navigator;
  const address = new URL('service-worker.js', document.baseURI).href;
  // A copy of the page in a folder above may have served this one so far.
  let isServed = serviceWorker.controller?.scriptURL === address;
  if (isServed) serviceWorker.controller?.postMessage(import.meta.url);
  serviceWorker.addEventListener('controllerchange', () => {
    if (isServed)
      workspace.remark('A new version of this page is ready. Reload when you like: your work is kept.');
    isServed = serviceWorker.controller?.scriptURL === address;
  });
  const registration = await serviceWorker.register(address, { updateViaCache: 'none' });
  if (isServed) await registration.update();
}
