import { screenText } from '../../../machine/c128/display.js';
import type { Keystroke } from '../../../machine/c128/keyboard/index.js';
import type { Machine } from '../../../machine/c128/machine.js';
import { typedToPetscii } from '../../../machine/c128/petscii.js';

/** Prints texts and PETSCII codes. */
export function print(machine: Machine, ...items: (string | number)[]) {
  for (const item of items) {
    for (const petscii of typeof item === 'string' ? typedToPetscii(item) : [item])
      machine.editor.print(petscii);
  }
}

/** The screen's rows, without trailing blanks. */
export function rows(machine: Machine) {
  return screenText(machine)
    .trimEnd()
    .split('\n')
    .map((row) => row.trimEnd());
}

export function passFrames(machine: Machine, frames = 1) {
  for (let frame = 0; frame < frames; frame++) {
    machine.clock.idleUntil(machine.clock.state.nextInterrupt);
    machine.interrupt();
  }
}

export function tap({ keyboard }: Machine, ...strokes: Keystroke[]) {
  for (const stroke of strokes) {
    keyboard.keyDown(stroke);
    keyboard.keyUp(stroke);
  }
}

/** Every key that GETIN finds now. */
export function takeKeys({ kernal }: Machine) {
  const keys: number[] = [];
  for (let key = kernal.get(); key !== undefined; key = kernal.get()) keys.push(key);
  return String.fromCharCode(...keys);
}

/** What CHRIN gives until it needs a key. */
export function readLines({ kernal, editor }: Machine) {
  let text = '';
  for (let byte = kernal.read(); byte !== undefined || editor.input.isMidLine; byte = kernal.read()) {
    if (byte !== undefined) text += String.fromCharCode(byte);
  }
  return text;
}
