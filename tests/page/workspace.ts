import type { HomeComputer } from '../../interpreter/index.js';
import { type Message, Workspace } from '../../web/model/workspace.js';

/** A workspace around a machine that the test drives itself. */
export const workspaceWith = (machine: HomeComputer) => Object.assign(new Workspace(), { machine });

/** Lets the machine's time pass in frames of a tenth of a second, the longest that the page has. */
export function pass(workspace: Workspace, seconds: number): void {
  for (let frame = 0; frame < seconds * 10; frame++) workspace.advance(0.1);
}

/** The text of every message from now on. */
export function recordMessages(workspace: Workspace): string[] {
  const texts: string[] = [];
  workspace.on('message', ({ text }) => texts.push(text));
  return texts;
}

/** The messages as the page shows them: until they are stale, or their project is closed. */
export function showMessages(workspace: Workspace) {
  let messages: Message[] = [];
  workspace.on('message', (message) => messages.push(message));
  workspace.on('closing', () => (messages = []));
  const shown = () => messages.filter(({ isStale }) => !isStale?.());
  const lineOf = ({ text, hint }: Message) =>
    hint && !hint.isStale() ? `${text} ${hint.text}\n` : `${text}\n`;
  return {
    text: () => shown().map(lineOf).join(''),
    press: (label: string) =>
      shown()
        .flatMap(({ actions = [] }) => actions)
        .findLast((action) => action.label === label)
        .run(),
  };
}
