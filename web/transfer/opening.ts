// Opens one file of any format. It brings the code for containers with it, so it is loaded when it is first needed.

import {
  chooseDialect,
  type ContainedFile,
  CONTAINER_LIMITS,
  containerKind,
  diskFor,
  findProgram,
  ListingError,
  ownName,
  readContainer,
} from '../../interpreter/index.js';
import { describeFailure } from '../model/errors.js';
import { choiceFor, isGuess, openChosen } from '../model/dialect-choice.js';
import { orProblem } from '../model/reading.js';
import { runHint } from '../model/remarks.js';
import type { Action, Workspace } from '../model/workspace.js';
import { asTitle } from './titles.js';

/** More than the largest disk image, and as much as the loader takes. */
const LARGEST_PROGRAM = 1 << 20;
const MOST_BUTTONS = 8;

interface Container {
  readonly title: string;
  readonly files: readonly ContainedFile[];
}

const titleOf = (fileName: string): string => asTitle(fileName.replace(/\.\w+$/, ''), 'Untitled');

export async function openFile(workspace: Workspace, file: File): Promise<void> {
  // One byte too many is enough for a container to be refused.
  const bytes = new Uint8Array(await file.slice(0, CONTAINER_LIMITS.bytes + 1).arrayBuffer());
  const title = titleOf(file.name);
  const kind = containerKind(bytes);
  if (kind === 'disk') openImage(workspace, title, bytes);
  else if (kind) openContainer(workspace, { title, files: readContainer(bytes, file.name) });
  else if (bytes.length > LARGEST_PROGRAM) throw new Error('it is larger than any program or disk image');
  else if (/\.d(64|71|81)$/i.test(file.name)) throw new Error(`no disk image has ${bytes.length} bytes`);
  else openProgram(workspace, title, bytes);
  workspace.touch();
}

function openImage(workspace: Workspace, title: string, image: Uint8Array): void {
  const first = orProblem(() => findProgram(readContainer(image)).read());
  const { dialect, reasons } = chooseDialect(first instanceof ListingError ? '' : first);
  workspace.drive.openImage(title, image, dialect.hasDrive ? dialect : undefined);
  workspace.modes.explainChoiceForDisk(reasons);
}

function openProgram(workspace: Workspace, title: string, source: Uint8Array): void {
  const choice = choiceFor(source, workspace);
  openChosen(workspace, title, source, choice);
  const hint = runHint(workspace);
  if (isGuess(choice)) workspace.modes.offerOther(`${title} is ${hint ? 'loaded' : 'open'}.`, hint);
  else if (hint) workspace.remark(`${title} is loaded. ${hint.text}`, [], hint.isStale);
}

/** A program on a disk is reached through the disk's directory. */
function choicesIn({ files }: Container): ContainedFile[] {
  return files.filter(
    ({ kind, within }) => kind === 'disk' || (kind === 'program' && within?.kind !== 'disk'),
  );
}

function openContainer(workspace: Workspace, container: Container): void {
  openChoice(workspace, container, choicesIn(container).at(0) ?? findProgram(container.files));
}

/** The others are offered even if this one cannot be opened. */
function openChoice(workspace: Workspace, container: Container, file: ContainedFile): void {
  const title = file.type ? asTitle(ownName(file), container.title) : titleOf(ownName(file));
  try {
    if (file.kind === 'disk') return openImage(workspace, title, file.read());
    openProgram(workspace, title, file.read());
    insertOtherFiles(workspace, container, file);
  } finally {
    const choices = choicesIn(container);
    const at = choices.indexOf(file);
    offer(workspace, container, [...choices.slice(at + 1), ...choices.slice(0, Math.max(at, 0))]);
  }
}

function insertOtherFiles(workspace: Workspace, { title, files }: Container, program: ContainedFile): void {
  if (!workspace.dialect.hasDrive) return;
  try {
    const image = diskFor(files, program);
    if (image) workspace.drive.insert(workspace.drive.add(title, image).id);
  } catch (error) {
    workspace.complain(describeFailure(`The other files of ${title} were not put in drive 8`, error));
  }
}

function offer(workspace: Workspace, container: Container, others: readonly ContainedFile[]): void {
  if (others.length === 0) return;
  const [shown, rest] = [others.slice(0, MOST_BUTTONS), others.slice(MOST_BUTTONS)];
  const actions = shown.map((file): Action => ({
    label: `Open ${asTitle(ownName(file), 'the next')}`,
    run(): void {
      openChoice(workspace, container, file);
      workspace.touch();
    },
  }));
  if (rest.length > 0)
    actions.push({ label: 'More…', run: () => offer(workspace, container, [...rest, ...shown]) });
  workspace.remark(`${container.title} holds ${others.length} more to choose from.`, actions);
}
