// What `run` prints on standard output.

import type { HomeComputer } from '../interpreter/index.js';
import type { Call } from './call.js';
import { print } from './output.js';
import { profileTable } from './profile.js';
import { finalText } from './screen.js';

export class Results {
  private isMidLine = false;
  /** For `--json`. It is taken as it comes, because a machine keeps only the last 4 MB. */
  private output = '';

  constructor(
    private readonly computer: HomeComputer,
    private readonly options: Call['options'],
  ) {}

  /** A transcript is printed as it comes, and exactly: its only control character is the line end. */
  printSoFar(): void {
    if (this.options.json) this.output += this.computer.takeOutput();
    const text = this.options.transcript ? this.computer.takeOutput() : '';
    if (text === '') return;
    process.stdout.write(text);
    this.isMidLine = !text.endsWith('\n');
  }

  printAtEnd(isPlayed: boolean): void {
    const { computer, options } = this;
    if (options.json) return print(JSON.stringify(this.summary()));
    if (!isPlayed && !options.transcript) print(finalText(computer));
    if (!options.profile) return;
    this.endLine();
    print(profileTable(computer.profile()));
  }

  /** Keeps what follows a transcript, such as the next run's, off its last line. */
  endLine(): void {
    if (this.isMidLine) process.stdout.write('\n');
    this.isMidLine = false;
  }

  private summary(): object {
    const { computer } = this;
    return {
      output: this.output + computer.takeOutput(),
      screen: finalText(computer),
      state: computer.state,
      error: computer.lastError ?? null,
      notices: computer.notices,
      seconds: computer.seconds,
      variables: computer.variables(),
      profile: this.options.profile ? computer.profile() : undefined,
    };
  }
}
