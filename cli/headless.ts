import { setImmediate as letSignalsIn } from 'node:timers/promises';
import type { HomeComputer } from '../interpreter/index.js';
import { Failure, fileFailure, hasCode } from './failure.js';

/** The work between two looks at the signals, in seconds of the original machine. */
const SLICE_SECONDS = 5;

export type Outcome = ReturnType<HomeComputer['run']>;

/** As `computer.run`, up to a moment of emulated time, but a signal can interrupt it. */
async function runUntil(computer: HomeComputer, deadline: number): Promise<Outcome> {
  const slice = SLICE_SECONDS / Math.max(1, computer.speed);
  for (;;) {
    await letSignalsIn();
    const left = Math.max(0, deadline - computer.seconds);
    const outcome = computer.run({ maxSeconds: Math.min(left, slice) });
    if (outcome === 'waiting' || left <= slice) return outcome;
  }
}

function typeReply(computer: HomeComputer, character: string): void {
  try {
    computer.type(character);
  } catch (error) {
    throw error instanceof RangeError ? new Failure(error.message, 'standard input') : error;
  }
}

/** Input that is open only for writing, as `nohup` leaves it, is empty. */
async function* pipedText(patienceSeconds?: number): AsyncGenerator<string> {
  const input = process.stdin.setEncoding('utf8');
  const giveUp = (): boolean => input.push(null);
  const timer = patienceSeconds === undefined ? undefined : setTimeout(giveUp, patienceSeconds * 1000);
  try {
    for await (const text of input as AsyncIterable<string>) {
      clearTimeout(timer);
      yield text;
    }
  } catch (error) {
    const isWriteOnly = hasCode(error, 'EBADF') || hasCode(error, 'ENOTCONN');
    if (!isWriteOnly) throw fileFailure('read', 'standard input', error);
  } finally {
    clearTimeout(timer);
  }
}

/** The keys of standard input. A last line gets the RETURN that it lacks. */
export async function* pipedKeys(patienceSeconds?: number): AsyncGenerator<string> {
  let previous = '\n';
  for await (const text of pipedText(patienceSeconds)) {
    for (const character of text.replace(/^\ufeff/, '')) {
      if (previous + character !== '\r\n') yield character;
      previous = character;
    }
  }
  if (previous !== '\n' && previous !== '\r') yield '\n';
}

/** Replies are taken only while the program asks for them, so none is ever obeyed as a command. */
export async function runHeadless(
  computer: HomeComputer,
  maxSeconds: number,
  replies?: AsyncIterable<string>,
): Promise<Outcome> {
  const deadline = computer.seconds + maxSeconds;
  const wantsKey = (outcome: Outcome): boolean => outcome === 'waiting' && computer.state !== 'ready';
  let outcome = await runUntil(computer, deadline);
  if (!replies || !wantsKey(outcome)) return outcome;
  for await (const key of replies) {
    typeReply(computer, key);
    outcome = await runUntil(computer, deadline);
    if (!wantsKey(outcome)) break;
  }
  return outcome;
}
