import { button, make } from '../dom.js';
import type { Answer, Diagnosis } from '../model/examination.js';
import { labelOf } from '../model/finding-label.js';
import { excerptOf, type Remedy } from '../model/fixes.js';

/** More wait behind a button, since the list is made again after every edit. */
const FIRST_LISTED = 100;

export interface FindingActions {
  visit(diagnosis: Diagnosis): void;
  fix(remedy: Remedy): void;
  fixAll(): void;
}

const counted = (count: number, noun: string): string => `${count || 'No'} ${noun}${count === 1 ? '' : 's'}`;

/** The findings under the text, each with the buttons that mend it. */
export class FindingList {
  private readonly summary = make('summary', {}, 'Checking…');
  private readonly list = make('ul', {});
  private readonly details = make('details', { open: true }, this.summary, this.list);
  private readonly fixAll = button('', () => this.choose(() => this.actions.fixAll()));
  readonly dom = make('div', { className: 'pane-findings' }, this.details, this.fixAll);
  private listed = FIRST_LISTED;

  constructor(private readonly actions: FindingActions) {
    Object.assign(this.fixAll, { className: 'pane-fix-all', hidden: true });
  }

  unfold(): void {
    this.details.open = true;
  }

  say(news: string): void {
    this.summary.textContent = news;
    this.fixAll.hidden = true;
    this.list.replaceChildren();
  }

  show(answer: Answer): void {
    const { diagnoses, mended } = answer;
    const showAll = (): void => {
      this.listed = Infinity;
      this.choose(() => this.show(answer));
    };
    const rest = diagnoses.length - this.listed;
    this.summary.textContent = counted(diagnoses.length, 'finding');
    this.fixAll.hidden = !mended;
    this.fixAll.textContent = `Fix all (${counted(mended?.rows ?? 0, 'row')})`;
    this.list.replaceChildren(
      ...diagnoses.slice(0, this.listed).map((diagnosis) => this.item(diagnosis)),
      ...(rest > 0 ? [make('li', {}, button(`Show ${rest} more`, showAll))] : []),
    );
  }

  private item(diagnosis: Diagnosis): HTMLElement {
    const { severity, message, remedy, candidates = [] } = diagnosis;
    const link = button(` ${message}`, () => this.actions.visit(diagnosis));
    link.prepend(make('b', { className: `pane-${severity}` }, labelOf(diagnosis)));
    const offers = remedy
      ? [this.offer('Fix', remedy)]
      : candidates.map((each) => this.offer('Perhaps', [each]));
    return make('li', {}, link, ...offers);
  }

  private offer(verb: string, remedy: Remedy): HTMLElement {
    const [fix] = remedy;
    const [before, changed, after] = excerptOf(fix);
    const result =
      fix.to === '' ? 'remove the row' : make('code', {}, before, make('mark', {}, changed), after);
    const onclick = (): void => this.choose(() => this.actions.fix(remedy));
    return make(
      'button',
      { type: 'button', className: 'pane-fix', title: fix.reason, onclick },
      `${verb}: `,
      result,
    );
  }

  /** The button is about to go, and would take the focus with it. */
  private choose(action: () => void): void {
    this.summary.focus({ preventScroll: true });
    action();
  }
}
