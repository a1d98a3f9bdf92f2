// Runs Klaus Dormann's 6502 functional test on our processor, in 64 KB of plain RAM. See docs/testing.md.

import { readFileSync } from 'node:fs';
import { INSTRUCTIONS } from '../../machine/c128/cpu/instructions.js';
import { Processor } from '../../machine/c128/cpu/processor.js';
import { runCommand } from './command.js';

const USAGE = 'Usage: npm run dormann -- FILE [SUCCESS_ADDRESS], with the address in hexadecimal';
const MEMORY_SIZE = 0x10000;
const START = 0x0400;
/** The test keeps the number of its current part here. */
const PART_NUMBER = 0x0200;
/** Where the published binary loops once it has passed. */
const SUCCESS = '3469';
/** A pass takes about 30 million. */
const MOST_INSTRUCTIONS = 100_000_000;

const hex = (value: number) => `$${value.toString(16).toUpperCase()}`;

/** The test ends on an instruction that jumps to itself, whether it has passed or failed. */
function runToEnd(ram: Uint8Array) {
  const cpu = new Processor(
    { load: (address) => ram[address], store: (address, value) => (ram[address] = value) },
    { charge: () => undefined },
  );
  cpu.jump(START);
  for (let instructions = 1; instructions <= MOST_INSTRUCTIONS; instructions++) {
    const address = cpu.state.counter;
    const instruction = INSTRUCTIONS[cpu.fetch()];
    if (!instruction) throw new Error(`Undocumented opcode ${hex(ram[address])} at ${hex(address)}`);
    instruction(cpu);
    if (cpu.state.counter === address) return { address, instructions };
  }
  throw new Error(`Still running after ${MOST_INSTRUCTIONS.toLocaleString('en')} instructions`);
}

await runCommand(async () => {
  const [file, success = SUCCESS] = process.argv.slice(2);
  if (!file || !/^[\da-f]{1,4}$/i.test(success)) throw new Error(USAGE);
  const ram = readFileSync(file);
  if (ram.length !== MEMORY_SIZE)
    throw new Error(`${file} has ${ram.length} bytes, but the test is a memory image of ${MEMORY_SIZE}`);
  const { address, instructions } = runToEnd(ram);
  const hasPassed = address === parseInt(success, 16);
  const outcome = hasPassed ? 'Passed' : `Failed in part ${ram[PART_NUMBER]}`;
  console.log(`${outcome}: ended at ${hex(address)} after ${instructions.toLocaleString('en')} instructions`);
  return hasPassed;
});
