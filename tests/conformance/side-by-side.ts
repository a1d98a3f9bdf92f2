// One program on both machines, compared after every line that is typed.

import { C128 } from '../../interpreter/index.js';
import { type Case, formatCase } from './case-file.js';
import { toPetscii } from './keys.js';
import { ourPlayer } from './ours.js';
import { type Player, TIME_TOLERANCE } from './play.js';
import { answerTo } from './questions.js';
import { USUAL_START } from './starts.js';
import { questionsOnVariables, withoutLeftovers } from './variables.js';
import type { Vice } from './vice.js';

const ENDLESS_SECONDS = 120;

export class SideBySide {
  readonly c128: C128;
  private readonly ours: Player;
  private readonly typed: string[] = [];

  /** petcat tokenises the listing for the real machine, so our tokeniser is compared too. The caller restarts that machine. */
  static async load(vice: Vice, listing: string) {
    const both = new SideBySide(vice, listing);
    both.ours.load(listing);
    await vice.load(listing);
    await both.press('{clr}');
    return both;
  }

  private constructor(
    private readonly real: Vice,
    private readonly listing: string,
  ) {
    this.c128 = new C128(real.start.ours);
    this.ours = ourPlayer(this.c128);
  }

  /** False if neither machine comes back for a key. There is then no moment at which to compare them. */
  async enter(line: string, questions?: string[]) {
    this.typed.push(`> ${line}`);
    if (!(await this.press(`${line}{return}`))) return false;
    const screens = new Set([this.real.start.screen, USUAL_START.screen]);
    for (const question of questions ?? [
      ...screens,
      ...questionsOnVariables(this.c128, this.real.start.roms),
    ])
      await this.compare(question);
    return true;
  }

  private async press(keys: string) {
    const weWait = await this.ours.typeAndRun(toPetscii(keys), ENDLESS_SECONDS);
    const allowance = ENDLESS_SECONDS * (weWait ? 1 + TIME_TOLERANCE : 1 - TIME_TOLERANCE);
    if (weWait === (await this.real.typeAndRun(toPetscii(keys), allowance))) return weWait;
    throw this.difference([], [`Only ${weWait ? 'the real machine' : 'ours'} is still running.`]);
  }

  private async compare(question: string) {
    const { roms } = this.real.start;
    const [want, got] = await Promise.all(
      [this.real, this.ours].map(({ read }) =>
        answerTo(question, { read: withoutLeftovers(read, this.c128, roms), roms }),
      ),
    );
    if (want.join('\n') === got.join('\n')) return;
    const answer = await answerTo(question, { read: this.real.read, roms });
    throw this.difference([{ text: question, answer }], ['Ours answers:', ...got]);
  }

  /** Its message is a case with the real machine's answer, and then ours. */
  private difference(asked: Case['lines'], remarks: string[]) {
    const { start } = this.real;
    const heading = start === USUAL_START ? [] : [`start ${start.name}`];
    const steps = [...heading, ...this.listing.trimEnd().split('\n'), ...this.typed].map((text) => ({
      text,
      answer: [],
    }));
    const found = formatCase({ name: 'found: a difference', lines: [...steps, ...asked] });
    return new Error(found + remarks.map((remark) => `# ${remark}`).join('\n'));
  }
}
