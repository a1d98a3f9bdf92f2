import type { Workspace } from '../model/workspace.js';
import type { ProjectStore } from '../storage/index.js';
import { attempt } from '../model/attempt.js';
import { card, byId, make } from '../dom.js';

type Entry = Awaited<ReturnType<ProjectStore['list']>>[number];

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** The menu's list of earlier projects. */
export class ProjectList {
  constructor(
    private readonly workspace: Workspace,
    private readonly projects: ProjectStore,
    private readonly closeMenu: () => void,
  ) {}

  refresh(): void {
    attempt(this.workspace, 'The projects could not be read', async () => {
      const rows = (await this.projects.list()).map((entry) => this.offer(make('li', {}), entry));
      byId('projects', HTMLElement).replaceChildren(...rows);
    });
  }

  private offer(row: HTMLElement, entry: Entry): HTMLElement {
    const ariaLabel = `Remove ${entry.title}`;
    row.replaceChildren(
      card(entry.title, WHEN.format(entry.savedAt), () => this.resume(entry)),
      make('button', { className: 'remove', ariaLabel, onclick: () => this.ask(row, entry) }, 'Remove'),
    );
    return row;
  }

  private ask(row: HTMLElement, entry: Entry): void {
    const keep = make(
      'button',
      { onclick: () => this.offer(row, entry).querySelector('button')?.focus() },
      'Keep',
    );
    row.replaceChildren(
      make('span', { role: 'status' }, `Remove ${entry.title} for good?`),
      make('button', { className: 'danger', onclick: () => this.remove(entry) }, 'Remove'),
      keep,
    );
    keep.focus();
  }

  private resume({ id, title }: Entry): void {
    this.closeMenu();
    attempt(this.workspace, `${title} could not be taken up`, () => this.projects.resume(id));
  }

  private remove({ id, title }: Entry): void {
    byId('projects-title', HTMLElement).focus();
    attempt(this.workspace, `${title} could not be removed`, async () => {
      await this.projects.remove(id);
      this.refresh();
    });
  }
}
