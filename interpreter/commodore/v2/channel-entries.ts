// BASIC 2.0's own routines for printing, for the arguments of LOAD and OPEN, and for calling the KERNAL.

import { callInTurn, type Routine, type Routines } from '../../../machine/c128/cpu/routine.js';
import { DeviceNumber, NO_SECONDARY } from '../../../machine/c128/kernal/device.js';
import { Setting } from '../../../machine/c128/kernal/file-entries.js';
import { VECTORED } from '../../../machine/c128/kernal/vectors.js';
import { Kernal } from '../../../machine/c128/locations.js';
import { Petscii } from '../../../machine/c128/petscii.js';
import { BasicError } from '../errors.js';
import { BASIC_2_ADDRESSES as AT } from '../rom-entries/addresses.js';
import { Bank, bytesIn } from '../rom-entries/banks.js';
import type { Runtime } from '../runtime.js';
import { finishLoading } from '../statements/disk/load-save.js';
import { isSeparator, skipSpaces } from '../text/scanning.js';
import { raising } from '../wedges/prompt-entries.js';
import { RESTART_DATA } from './flow-entries.js';
import { CLEAR_AND_PROMPT } from './prompt-entries.js';

const IS_VERIFYING = 0x0a;

const enum Entry {
  printAccumulator = 0xbdd7,
  kernalError = 0xe0f9,
  checkKernal = 0xe10f,
  afterLoad = 0xe17a,
  readDevice = 0xe1e6,
  afterDevice = 0xe1ec,
  afterSecondary = 0xe1f9,
  readCommaAndByte = 0xe200,
  passComma = 0xe20e,
  expectMore = 0xe211,
  afterFile = 0xe224,
  afterFilesDevice = 0xe234,
  afterFilesSecondary = 0xe248,
  readName = 0xe257,
  afterName = 0xe25d,
}

export function channelEntries(runtime: Runtime): Routines {
  const { memory, program, terminal, flow, hardware, locations, scratch } = runtime;
  const { ram } = memory;
  const { processor: cpu } = hardware;
  const registers = cpu.state;

  const isAtEnd = (): boolean =>
    isSeparator(program.text[skipSpaces(program.text, memory.readWord(locations.textPointer))]);

  /** Notes what has been read. Unless the statement ends there, it goes on with other entries. */
  const readingOn =
    (note: () => unknown, ...entries: number[]): Routine =>
    () => {
      note();
      return isAtEnd() ? undefined : callInTurn(...entries)(registers, cpu);
    };

  function forgetSettings(file: number): void {
    ram.set([0, file, 0, DeviceNumber.tape], Kernal.nameLength);
  }

  const takeDevice = (): unknown => (ram[Kernal.device] = registers.x);
  const takeSecondary = (): void => void (ram[Kernal.secondaryAddress] = registers.x);

  function takeFilesDevice(): void {
    takeDevice();
    if (registers.x >= DeviceNumber.screen) ram[Kernal.secondaryAddress] = NO_SECONDARY;
  }

  const kernalError: Routine = ({ a }) => raising(a || BasicError.Break)(registers, cpu);
  const checked = (entry: number): Routine => callInTurn(entry, Entry.checkKernal);

  const load = callInTurn(VECTORED.load.entry, Entry.checkKernal, Entry.afterLoad);

  const printCharacters: Routine = ({ a }) =>
    terminal.writeBytes(bytesIn(runtime, Bank.variables, memory.readWord(scratch.index), a));

  return {
    0xaa9a: callInTurn(AT.printString, AT.PRINT),
    0xaabc: callInTurn(AT.toDigits, AT.printText, AT.printGap, AT.PRINT),
    0xab24: printCharacters,
    0xab42: () => terminal.write(Petscii.right),
    0xbdd1: /* Prints the word in the mantissa. */ () => {
      [registers.a, registers.x] = ram.subarray(scratch.mantissa);
      return callInTurn(AT.printWord)(registers, cpu);
    },
    [Entry.printAccumulator]: callInTurn(AT.toDigitsAtOffset, AT.printText),
    0xbdda: callInTurn(AT.printText),
    [Entry.kernalError]: kernalError,
    [Entry.checkKernal]: () => (cpu.carry ? kernalError(registers, cpu) : undefined),
    0xe10c: checked(VECTORED.write.entry),
    0xe112: checked(VECTORED.read.entry),
    0xe118: checked(VECTORED.selectOutput.entry),
    0xe11e: checked(VECTORED.selectInput.entry),
    0xe124: checked(VECTORED.get.entry),
    0xe159: /* Saves the program. */ () => {
      [registers.x, registers.y] = ram.subarray(locations.textEnd);
      registers.a = locations.textStart;
      return checked(VECTORED.save.entry)(registers, cpu);
    },
    0xe15f: checked(VECTORED.save.entry),
    0xe16f: /* LOAD or VERIFY, once its arguments are read. */ () => {
      [registers.a, registers.x, registers.y] = [
        ram[IS_VERIFYING],
        ...ram.subarray(locations.textStart, locations.textStart + 2),
      ];
      return load(registers, cpu);
    },
    0xe175: load,
    [Entry.afterLoad]: () => {
      hardware.machineCode.abandon();
      flow.position = memory.readWord(locations.textPointer);
      flow.execute();
      finishLoading(runtime, ram[IS_VERIFYING] ? 'verify' : 'program');
      return 'jumped';
    },
    0xe1a7: /* The end of a LOAD at the prompt. */ ({ x, y }) => {
      ram.set([x, y], locations.textEnd);
      terminal.report(() => terminal.writeText(runtime.language.messages.ready));
      return callInTurn(CLEAR_AND_PROMPT)(registers, cpu);
    },
    0xe1b5: /* The end of a LOAD in a program. */ callInTurn(AT.pointAtStart, AT.relink, RESTART_DATA),
    0xe1c1: checked(VECTORED.open.entry),
    0xe1cc: checked(VECTORED.close.entry),
    0xe1d1: kernalError,
    0xe1d4: /* The arguments of LOAD. */ readingOn(() => forgetSettings(0), Entry.readName, Entry.readDevice),
    [Entry.readDevice]: readingOn(() => undefined, Entry.readCommaAndByte, Entry.afterDevice),
    [Entry.afterDevice]: readingOn(takeDevice, Entry.readCommaAndByte, Entry.afterSecondary),
    [Entry.afterSecondary]: takeSecondary,
    [Entry.readCommaAndByte]: callInTurn(Entry.passComma, AT.readByte),
    0xe206: /* At the end of the statement, it returns from its caller too. */ () =>
      isAtEnd() ? void cpu.pullWord() : callInTurn(AT.chrgot)(registers, cpu),
    [Entry.passComma]: callInTurn(AT.passComma, Entry.expectMore),
    [Entry.expectMore]: () => callInTurn(isAtEnd() ? AT.syntaxError : AT.chrgot)(registers, cpu),
    0xe219: /* The arguments of OPEN. */ callInTurn(Entry.expectMore, AT.readByte, Entry.afterFile),
    [Entry.afterFile]: readingOn(
      () => forgetSettings((ram[scratch.target] = registers.x)),
      Entry.readCommaAndByte,
      Entry.afterFilesDevice,
    ),
    [Entry.afterFilesDevice]: readingOn(takeFilesDevice, Entry.readCommaAndByte, Entry.afterFilesSecondary),
    [Entry.afterFilesSecondary]: readingOn(takeSecondary, Entry.passComma, Entry.readName),
    [Entry.readName]: callInTurn(AT.evaluate, AT.releaseChecked, Entry.afterName),
    [Entry.afterName]: ({ a }) => {
      ram[Kernal.nameLength] = a;
      memory.writeWord(Setting.namePointer, memory.readWord(scratch.index));
    },
  };
}
