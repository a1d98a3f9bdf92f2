/**
 * Runs in the page, before its own scripts. Drawing is most of what a visit costs, so this gives the page
 * fewer frames, and makes each worth a tenth of a second, which is the most that the page accepts.
 */
export function useFewLongFrames(): void {
  const [PAUSE_MILLISECONDS, FRAME_MILLISECONDS] = [25, 100];
  const [request, later] = [requestAnimationFrame, setTimeout];
  const waiting = new Map<number, FrameRequestCallback>();
  let [lastId, now, isDue] = [0, 0, false];

  function runFrame() {
    isDue = false;
    now += FRAME_MILLISECONDS;
    for (const id of [...waiting.keys()]) {
      const callback = waiting.get(id);
      waiting.delete(id);
      try {
        callback?.(now);
      } catch (error) {
        reportError(error);
      }
    }
  }

  window.cancelAnimationFrame = (id) => void waiting.delete(id);
  window.requestAnimationFrame = (callback) => {
    if (!isDue) later(() => request(runFrame), PAUSE_MILLISECONDS);
    isDue = true;
    waiting.set(++lastId, callback);
    return lastId;
  };
}
