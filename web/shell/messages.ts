import type { ErrorReport } from '../../interpreter/index.js';
import type { Action, Message, Workspace } from '../model/workspace.js';
import { attempt } from '../model/attempt.js';
import { button, byId, make, onClick } from '../dom.js';
import { explainError } from './errors.js';
import { fitMessages } from './message-fit.js';

const MOST_MESSAGES = 6;
/** How long a message stays at least, so that someone who is still typing can read it and press its buttons. */
const READING_MS = 4000;
const DECIDING_MS = 60_000;

interface Lifetime extends Pick<Message, 'topic' | 'isStale' | 'hint'> {
  /** Where the hint is shown. */
  readonly ending?: Text;
  /** After this time, Enter removes the message. */
  readonly keptUntil: number;
}

/** Beside the screen: what the page has to say and a real machine would not. */
export class Messages {
  private readonly list = byId('message', HTMLElement);
  private readonly keyboard = byId('keyboard', HTMLElement);
  /** Oldest first. */
  private readonly shown = new Map<HTMLElement, Lifetime>();
  private noticesShown = 0;
  private error: ErrorReport | undefined;

  constructor(private readonly workspace: Workspace) {
    workspace.on('message', (message) => this.say(message));
    workspace.on('closing', () => workspace.project.id === '' || this.removeIf(() => true));
    workspace.on('opened', () => (this.noticesShown = workspace.status.notices.length));
    workspace.on('frame', () => this.watchMachine());
    fitMessages(this.list);
    onClick('dismiss', () => {
      this.removeIf(() => true);
      this.keyboard.focus();
    });
    this.keyboard.addEventListener('keydown', ({ key }) => {
      if (key === 'Enter') this.removeIf(({ keptUntil }) => keptUntil < performance.now());
    });
  }

  /** `controls` are shown under the text, before the buttons of the message's actions. */
  say(
    { kind, text, hint, actions = [], topic, isStale, isLasting }: Message,
    ...controls: HTMLElement[]
  ): void {
    const ending = new Text(hint && ` ${hint.text}`);
    const element = make('div', { className: kind }, text, ending, ...controls);
    const buttons = actions.map((action) => button(action.label, () => this.choose(action, element)));
    if (buttons.length > 0) element.append(make('div', { className: 'choices' }, ...buttons));
    const stay = buttons.length > 0 ? DECIDING_MS : READING_MS;
    const keptUntil = isLasting ? Infinity : performance.now() + stay;
    this.show(element, { topic: topic ?? text, isStale, keptUntil, hint, ending });
  }

  private choose({ label, run }: Action, message: HTMLElement): void {
    this.removeIf((_, element) => element === message);
    this.keyboard.focus();
    attempt(this.workspace, `“${label}” failed`, run);
  }

  private show(element: HTMLElement, lifetime: Lifetime): void {
    this.removeIf(({ topic }) => topic === lifetime.topic);
    this.removeIf(() => this.shown.size >= MOST_MESSAGES);
    this.shown.set(element, lifetime);
    this.list.append(element);
  }

  private removeIf(isDone: (lifetime: Lifetime, element: HTMLElement) => boolean | undefined): void {
    for (const [element, lifetime] of this.shown) {
      if (!isDone(lifetime, element)) continue;
      element.remove();
      this.shown.delete(element);
    }
  }

  private watchMachine(): void {
    const { notices, lastError, place } = this.workspace.status;
    const isNewError = lastError !== this.error;
    this.error = lastError;
    this.removeIf(({ isStale }) => isStale?.());
    for (const { hint, ending } of this.shown.values())
      if (ending?.parentNode && hint?.isStale()) ending.remove();
    for (const text of notices.slice(this.noticesShown)) this.say({ kind: 'remark', text });
    this.noticesShown = notices.length;

    // An error is explained until the next command, so also while its line is being corrected.
    if (!isNewError || !lastError) return;
    this.show(explainError(lastError, this.workspace.dialect, place), {
      topic: 'error',
      isStale: () => this.error !== lastError,
      keptUntil: Infinity,
    });
  }
}
