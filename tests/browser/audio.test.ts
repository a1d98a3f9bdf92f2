import { describe, expect, inject, it, onTestFinished } from 'vitest';
import { LACKS_CHROMIUM } from './chromium.js';
import { serveSite } from './site.js';
import { linkTo, visit } from './visits.js';
import { POLLING } from './visitor.js';

/** Counts what is sent to the worklet, and puts a meter on what comes out of it. */
const METER = `
  window.sent = 0;
  window.AudioWorkletNode = class extends AudioWorkletNode {
    constructor(context, ...rest) {
      super(context, ...rest);
      window.meter = this.connect(context.createAnalyser());
      const post = this.port.postMessage.bind(this.port);
      this.port.postMessage = (samples, transfer) => ((sent += samples.length), post(samples, transfer));
    }
  };
  window.peak = () => {
    const samples = new Float32Array(2048);
    window.meter?.getFloatTimeDomainData(samples);
    return Math.max(...samples.map(Math.abs));
  };
`;

describe.skipIf(LACKS_CHROMIUM)("the page's sound", () => {
  it('starts at the first key, even offline, and stops for Pause and Mute', async () => {
    const site = await serveSite(inject('packageFolder'));
    onTestFinished(site.close);
    const visitor = await visit(site.address + (await linkTo('')), {
      hasSound: true,
      realTime: true,
      serviceWorkers: 'allow',
    });
    await visitor.sees('READY');
    const { page } = visitor;
    const poll = (expression: string) => expect.poll(() => page.evaluate(expression), POLLING);
    await page.evaluate(METER);
    await poll('navigator.serviceWorker.controller !== null').toBe(true);
    await site.close();
    expect(await page.evaluate('sent')).toBe(0);

    await visitor.press('Enter');
    await visitor.inserts('poke54296,15:poke54273,28:poke54278,240:poke54276,17');
    await poll('peak()').toBeGreaterThan(0.15);

    await visitor.button('Pause').click();
    await poll('peak()').toBe(0);
    await visitor.button('Pause').click();
    await poll('peak()').toBeGreaterThan(0.15);

    await page.setViewportSize({ width: 390, height: 700 });
    await visitor.button('Mute').click();
    await poll('meter.context.state').toBe('suspended');
    expect(await visitor.button('Mute').getAttribute('aria-pressed')).toBe('true');
    const sent = await page.evaluate<number>('sent');
    await visitor.inserts('print 6*7', ' 42');
    expect(await page.evaluate('sent')).toBe(sent);
    expect(await page.locator('#bar').evaluate((bar) => bar.scrollWidth)).toBeLessThanOrEqual(390);

    await visitor.button('Mute').click();
    await poll('sent').toBeGreaterThan(sent);
  });
});
