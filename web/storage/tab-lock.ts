export type Release = () => void;

const ANSWER_MS = 250;

function claimLock(name: string, patienceMs: number): Promise<Release | undefined> {
  const options = patienceMs > 0 ? { signal: AbortSignal.timeout(patienceMs) } : { ifAvailable: true };
  return new Promise((resolve, reject) => {
    navigator.locks
      .request(name, options, (lock) => (lock ? new Promise<void>(resolve) : resolve(undefined)))
      .catch((error: unknown) => (options.signal?.aborted ? resolve(undefined) : reject(error)));
  });
}

/** A page that is served over plain HTTP has no locks, so it asks the other tabs. */
function claimByAsking(name: string): Promise<Release | undefined> {
  const channel = new BroadcastChannel(name);
  return new Promise((resolve) => {
    const timer = setTimeout(() => {
      channel.onmessage = ({ data }) => data === 'whose?' && channel.postMessage('mine');
      resolve(() => channel.close());
    }, ANSWER_MS);
    channel.onmessage = () => {
      clearTimeout(timer);
      channel.close();
      resolve(undefined);
    };
    channel.postMessage('whose?');
  });
}

/** Makes a work this tab's own, until it is released or the tab goes. There is no release if another tab has it. */
export function lockProject(id: string, patienceMs = 0): Promise<Release | undefined> {
  const name = `basic128 work ${id}`;
  return claimLock(name, patienceMs)
    .catch(() => claimByAsking(name))
    .catch(() => undefined);
}
