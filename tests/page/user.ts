// A user of the page's model, who remembers what they have made. Every line carries a mark of its own, such as "m7x".
import { createDisk, readDirectory, readDiskFile } from '../../interpreter/index.js';
import { playGame, reset } from '../../web/model/games.js';
import { paste } from '../../web/model/paste/index.js';
import type { Action } from '../../web/model/workspace.js';
import { openFiles } from '../../web/transfer/files.js';
import { FakeBrowser, type FakeTab } from './fake-browser.js';

/** The buttons of the message about a paste, and the marks of its lines. */
interface Offer {
  actions: readonly Action[];
  marks: string[];
}

/** Goes to the next row without entering this one. */
const SHIFT_RETURN = Uint8Array.of(141);

const marksIn = (text: string) => [...text.toLowerCase().matchAll(/m\d+x/g)].map(([mark]) => mark);
const rowsOf = (text: string) => text.split('\n').filter(Boolean);
const pick = <Item>(items: readonly Item[], choice: number): Item | undefined => items[choice % items.length];

/** Each file of a disk by its name, as the marks of its lines. */
function filesOn(image: Uint8Array): Map<string, string> {
  const contents = (name: string) => Buffer.from(readDiskFile(image, name)).toString('latin1');
  return new Map(readDirectory(image).files.map(({ name }) => [name, marksIn(contents(name)).join()]));
}

export class User {
  /** What has been made, and not knowingly deleted or overwritten. */
  readonly lines = new Set<string>();
  readonly files: string[] = [];
  private readonly browser = new FakeBrowser();
  /** The first is in front. */
  private tabs: FakeTab[] = [];
  private readonly offers = new Map<FakeTab, Offer>();
  private marksUsed = 0;

  private get workspace() {
    return this.tabs[0].workspace;
  }

  async opensTab(isDuplicate = false) {
    const [front] = this.tabs;
    front?.fire('hidden');
    this.start(await (isDuplicate && front ? front.duplicate() : this.browser.openTab()));
  }

  async reloads(keepsLocks: boolean) {
    const [front] = this.tabs.splice(0, 1);
    this.start(await front.reload({ keepsLocks }));
  }

  switchesTab() {
    this.tabs[0].fire('hidden');
    this.tabs.push(...this.tabs.splice(0, 1));
  }

  async closesTab() {
    this.tabs.shift()?.close();
    if (this.tabs.length === 0) await this.opensTab();
  }

  waits(ms: number) {
    return this.browser.pass(ms);
  }

  /** Adds or replaces a line in the pane. An ending such as `{oops}` makes a text that does not load. */
  edits(number: number, ending = '') {
    this.rewrite(number, [this.newLine(number) + ending]);
  }

  deletesInPane(number: number) {
    this.rewrite(number, []);
  }

  typesLine(number: number) {
    this.stops();
    this.givesUp(number);
    this.commands(this.newLine(number));
  }

  deletesAtReady(number: number) {
    this.stops();
    this.givesUp(number);
    this.commands(String(number));
  }

  commands(command: string) {
    this.stops();
    this.workspace.controls.type(`${command}\n`);
    this.letsMachineRun();
  }

  runsPane() {
    if (!this.workspace.program.problem) this.workspace.program.run();
    this.letsMachineRun();
  }

  resets() {
    return this.browser.until(Promise.resolve(reset(this.workspace)));
  }

  pastes(numbers: number[], closingRow: string) {
    const [tab] = this.tabs;
    const text = [...numbers.map((number) => this.newLine(number)), closingRow].join('\n');
    paste(this.workspace, text, tab.projects);
    this.offerOf(tab).marks = marksIn(text);
    this.letsMachineRun();
  }

  /** Presses Undo, or the button of another reading. */
  async answersPaste(choice: number) {
    const [tab] = this.tabs;
    const { actions, marks } = this.offerOf(tab);
    const action = pick(actions, choice);
    if (!action) return;
    await this.browser.until(Promise.resolve(action.run()));
    this.letsMachineRun();
    // Keys that go to a running program make no lines.
    const isDropped = action.label === 'Undo paste' || (action.label === 'Type the paste' && !this.isReady);
    if (isDropped) for (const mark of marks) this.lines.delete(mark);
  }

  /** Adds a line in the pane first, so that no two files are alike. */
  saves(name: string, number: number, isReplacing: boolean) {
    this.stops();
    this.edits(number);
    const { program, drive } = this.workspace;
    if (program.problem) return;
    const [file, old] = [marksIn(program.text).join(), filesOn(drive.inserted.image).get(name)];
    const { messages } = this.tabs[0];
    messages.length = 0;
    this.commands(`dsave "${isReplacing ? '@' : ''}${name}"`);
    if (messages.some((message) => message.includes('FILE EXISTS'))) return;
    if (isReplacing && old && this.files.includes(old)) this.files.splice(this.files.indexOf(old), 1);
    this.files.push(file);
  }

  opensBlank() {
    this.workspace.open({ title: 'Blank' });
    this.letsMachineRun();
  }

  async opensGame() {
    await playGame(this.workspace, 'treasure-hunt');
    this.letsMachineRun();
  }

  resumesGame() {
    if (this.workspace.stoppedGame.canResume) this.workspace.stoppedGame.resume();
  }

  async opensSaved(choice: number) {
    const { projects } = this.tabs[0];
    const label = pick(await this.browser.until(projects.list()), choice);
    if (label) await this.browser.until(projects.resume(label.id));
  }

  /** Drops listings, each of one line. */
  drops(numbers: number[]) {
    const files = numbers.map((number) => new File([this.newLine(number)], 'listing.bas'));
    return openFiles(this.tabs[0], files);
  }

  async opensImage(name: string) {
    const image = createDisk({ format: 'd64', name, id: '02' });
    await openFiles(this.tabs[0], [new File([image.slice()], `${name}.d64`)]);
    this.letsMachineRun();
  }

  swapsDisk(choice: number) {
    const { drive } = this.workspace;
    drive.insert(drive.disks[choice % drive.disks.length].id);
  }

  /** Goes through all that the front tab offers: each saved project with its earlier texts, and each disk. */
  async searches(): Promise<{ lines: string[]; files: string[] }> {
    const { workspace, projects } = this.tabs[0];
    for (const other of this.tabs.splice(1)) other.close();
    await this.waits(1000);
    await this.waits(1000);
    const textsOfProject = () =>
      [workspace.program, ...workspace.program.earlierTexts].map(({ text }) => text);
    const texts = textsOfProject();
    for (const { id } of await this.browser.until(projects.list())) {
      await this.browser.until(projects.resume(id));
      texts.push(...textsOfProject());
    }
    const files = workspace.drive.disks.flatMap(({ image }) => [...filesOn(image).values()]);
    return { lines: marksIn(texts.join()), files };
  }

  private get isReady() {
    return this.workspace.status.state === 'ready';
  }

  private start(tab: FakeTab) {
    this.tabs.unshift(tab);
    const offer = this.offerOf(tab);
    tab.workspace.on('closing', () => (offer.actions = []));
    tab.workspace.on('message', ({ topic, actions = [] }) => topic === 'paste' && (offer.actions = actions));
    if (tab.workspace.project.id === '') this.opensBlank();
  }

  private offerOf(tab: FakeTab): Offer {
    const offer = this.offers.get(tab) ?? { actions: [], marks: [] };
    this.offers.set(tab, offer);
    return offer;
  }

  private newLine(number: number) {
    const mark = `m${++this.marksUsed}x`;
    this.lines.add(mark);
    return `${number} a$="${mark}"`;
  }

  /** The user can see the line of this number, and means to replace it. */
  private givesUp(number: number) {
    const rows = rowsOf(this.workspace.program.text).filter((row) => parseInt(row) === number);
    for (const mark of marksIn(rows.join())) this.lines.delete(mark);
  }

  private rewrite(number: number, newRows: string[]) {
    this.givesUp(number);
    const { program } = this.workspace;
    const rows = [...rowsOf(program.text).filter((row) => parseInt(row) !== number), ...newRows];
    program.edit(rows.sort((one, other) => parseInt(one) - parseInt(other) || 0).join('\n'));
  }

  /** Gets to READY, on a row of its own. */
  private stops() {
    this.letsMachineRun();
    if (!this.isReady) this.workspace.controls.restore();
    this.workspace.controls.type(SHIFT_RETURN);
    this.letsMachineRun();
  }

  /** Until the machine has been at READY for two frames, or is clearly busy with a program. */
  private letsMachineRun() {
    for (let frame = 0, idle = 0; frame < 40 && idle < 2; frame++) {
      this.workspace.advance(0.1);
      idle = this.isReady ? idle + 1 : 0;
    }
  }
}
