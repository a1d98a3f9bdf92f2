import type { ErrorReport } from '../../interpreter/index.js';
import type { Workspace, Message } from '../model/workspace.js';
import { attempt } from '../model/attempt.js';
import { button, byId, make, onClick } from '../dom.js';
import { explainError } from './errors.js';

const MOST_NOTES = 6;
/** So that a note is not swept away unread by someone who is still typing. */
const READING_MILLISECONDS = 4000;

/** Beside the screen: what the page has to say and a real machine would not. */
export class Messages {
  private readonly list = byId('message', HTMLElement);
  private noticesShown = 0;
  private error: ErrorReport | undefined;
  private explanation: HTMLElement | undefined;
  private addedAt = 0;

  constructor(private readonly workspace: Workspace) {
    workspace.on('message', (message) => this.say(message));
    workspace.on('leaving', () => workspace.project.id === '' || this.clear());
    workspace.on('arrived', () => (this.noticesShown = workspace.status.notices.length));
    workspace.on('frame', () => this.watchMachine());
    onClick('dismiss', () => {
      this.clear();
      byId('keyboard', HTMLElement).focus();
    });
    byId('keyboard', HTMLElement).addEventListener(
      'keydown',
      ({ key }) => key === 'Enter' && this.dropRead(),
    );
  }

  add(note: HTMLElement): void {
    [...this.list.children].find((shown) => shown.isEqualNode(note))?.remove();
    this.list.append(note);
    if (this.list.childElementCount > MOST_NOTES) this.list.firstElementChild?.remove();
    this.addedAt = performance.now();
  }

  private say({ kind, text, actions = [] }: Message): void {
    const buttons = actions.map(({ label, run }) =>
      button(label, () => {
        note.remove();
        byId('keyboard', HTMLElement).focus();
        attempt(this.workspace, `“${label}” failed`, run);
      }),
    );
    const note = make('div', { className: kind }, text, ...buttons);
    this.add(note);
  }

  private clear(): void {
    this.list.replaceChildren();
  }

  /** An error's explanation stays while it is being put right. */
  private dropRead(): void {
    if (performance.now() - this.addedAt < READING_MILLISECONDS) return;
    for (const note of [...this.list.children]) if (note !== this.explanation) note.remove();
  }

  private watchMachine(): void {
    const { notices, lastError } = this.workspace.status;
    for (const text of notices.slice(this.noticesShown)) this.say({ kind: 'remark', text });
    this.noticesShown = notices.length;

    if (lastError === this.error) return;
    this.error = lastError;
    this.explanation?.remove();
    // A slip at the prompt is in plain sight, and needs no note.
    this.explanation =
      lastError?.line === undefined
        ? undefined
        : explainError(lastError, this.workspace.dialect, this.workspace.status.place);
    if (this.explanation) this.add(this.explanation);
  }
}
