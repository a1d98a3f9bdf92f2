import { DIALECTS } from '../../interpreter/index.js';
import { EXAMPLES } from '../../programs/examples/index.js';
import { CATALOGUE } from '../../programs/catalogue.js';
import type { Workspace } from '../model/workspace.js';
import type { ProjectStore } from '../storage/index.js';
import { traitsOf } from '../traits.js';
import { hasNumber, linkTo, numberInPlay } from '../transfer/address.js';
import { copyText } from '../transfer/clipboard.js';
import { download, downloadsFor } from '../transfer/downloads.js';
import { attempt } from '../model/attempt.js';
import { card, byId, make, onClick } from '../dom.js';
import type { Messages } from './messages.js';
import { Modal } from './modal.js';
import { ProjectList } from './project-list.js';
import { gameInMemory, playGame, reset } from '../model/games.js';

/** Everything that the bar has no room for. Choosing anything closes it and gives the keys back to the machine. */
export class Menu {
  private readonly dialog = byId('menu', HTMLDialogElement);
  private readonly number = byId('number', HTMLInputElement);
  private readonly modal: Modal;
  private readonly projectList: ProjectList;

  constructor(
    private readonly workspace: Workspace,
    private readonly projects: ProjectStore,
    private readonly messages: Messages,
    focusKeys: () => void,
  ) {
    this.modal = new Modal(this.dialog, workspace, focusKeys);
    this.projectList = new ProjectList(workspace, projects, () => this.dialog.close());
    onClick('close-menu', () => this.dialog.close());
    this.offerPrograms();
    this.offerFiles();
    this.offerLink();
  }

  open(): void {
    attempt(this.workspace, 'The game could not be fetched', () => this.offerNumber());
    this.number.value = numberInPlay(this.workspace);
    this.offerDownloads();
    void this.projectList.refresh();
    this.modal.show();
  }

  private async offerNumber(): Promise<void> {
    const field = byId('numbered', HTMLElement);
    field.hidden = true;
    field.hidden = !hasNumber(await gameInMemory(this.workspace));
  }

  private choice(failure: string, action: () => unknown): () => void {
    return () => {
      this.dialog.close();
      attempt(this.workspace, failure, action);
    };
  }

  private offerPrograms(): void {
    const { workspace } = this;
    const offer = (title: string, about: string, open: () => unknown): HTMLElement =>
      card(title, about, this.choice(`${title} could not be opened`, open));
    byId('games', HTMLElement).append(
      ...[...CATALOGUE].map(([name, { title, about }]) => offer(title, about, () => this.startGame(name))),
    );
    byId('examples', HTMLElement).append(
      ...Object.values(DIALECTS).flatMap((dialect) =>
        traitsOf(dialect).blanks.map(({ name, about, title, start }) =>
          offer(name, about, () => workspace.open({ title, dialect, start })),
        ),
      ),
      ...[...EXAMPLES.values()].map(({ title, about, listing, start }) =>
        offer(title, about, () => workspace.open({ title, source: listing, start, keys: 'run\n' })),
      ),
    );
    onClick(
      'reset',
      this.choice('The machine could not be reset', () => reset(workspace)),
    );
  }

  /** Someone who chooses the game that they are playing may only have meant to return to it. */
  private async startGame(name: string): Promise<void> {
    const { workspace, projects } = this;
    const { id, game } = workspace.project;
    await playGame(workspace, name);
    if (game !== name || !(await projects.list()).some((saved) => saved.id === id)) return;
    workspace.remark('This is a new game. The one that you were playing is in Saved projects.', [
      { label: 'Go back to it', run: () => projects.resume(id) },
    ]);
  }

  private offerFiles(): void {
    const chooser = byId('file', HTMLInputElement);
    onClick('open-file', () => chooser.click());
    chooser.addEventListener('change', () => this.dialog.close());
  }

  private offerDownloads(): void {
    const buttons = downloadsFor(this.workspace.dialect).map((kind) => {
      const onclick = this.choice('Nothing was downloaded', () => download(this.workspace, kind));
      return make('button', { onclick }, kind.label);
    });
    byId('downloads', HTMLElement).replaceChildren(...buttons);
  }

  private offerLink(): void {
    const copy = this.choice('No link was made', () => this.copyLink());
    byId('share', HTMLFormElement).addEventListener('submit', (event) => {
      event.preventDefault();
      copy();
    });
  }

  /** The link is shown as well, because a browser may keep a page from the clipboard. */
  private async copyLink(): Promise<void> {
    const link = linkTo(this.workspace, this.number.value);
    const [value, isCopied] = await Promise.all([link, copyText(link)]);
    const field = make('input', { value, readOnly: true, ariaLabel: 'Link', onfocus: () => field.select() });
    const text = isCopied ? 'The link is copied.' : 'Copy this link:';
    this.messages.say({ kind: 'remark', text, topic: 'link' }, field);
    if (!isCopied) field.focus();
  }
}
