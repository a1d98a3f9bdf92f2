import {
  check,
  chooseDialect,
  type Dialect,
  type DialectChoice,
  dialectOf,
  DIALECTS,
  ListingError,
} from '../../interpreter/index.js';
import { traitsOf } from '../traits.js';
import { damageIn, tellDamage } from './damage.js';
import { tellRemarks, withoutPlainCase } from './remarks.js';
import type { Workspace } from './workspace.js';

/** Whether the text is clearly for another make of machine. The C128's two modes count as one make. */
export function isForAnotherMake(
  source: string | Uint8Array,
  current: Dialect,
  told = dialectOf(source),
): boolean {
  if (told === current || told.name === traitsOf(current).otherMode?.dialect) return false;
  return told === DIALECTS.bally || errorsIn(source, told) < errorsIn(source, current);
}

/** The machine for a program from outside. One that would do for any stays on an Astrocade or an empty C64. */
export function choiceFor(
  source: string | Uint8Array,
  { dialect: current, program }: Workspace,
): DialectChoice {
  const choice = chooseDialect(source);
  const stays =
    current === DIALECTS.bally
      ? !isForAnotherMake(source, current, choice.dialect)
      : choice.reasons.length === 0 && program.isEmpty;
  return stays ? { dialect: current, reasons: [] } : choice;
}

/** Whether nothing tells between a C128 and a C64. The message about the opening then offers the other one. */
export function isGuess({ dialect, reasons }: DialectChoice): boolean {
  return reasons.length === 0 && traitsOf(dialect).otherMode !== undefined;
}

/**
 * Opens a listing or a program file as a new project on the chosen machine, and gives any reasons for that choice.
 * A listing with findings keeps its own text, even if it does not load.
 */
export function openChosen(
  workspace: Workspace,
  title: string,
  source: string | Uint8Array,
  { dialect, reasons }: DialectChoice,
): void {
  const damage = damageIn(source, dialect);
  const { start } = workspace.project;
  const loaded = damage?.loads === false ? undefined : source;
  const remarks = workspace.open({ title, source: loaded, text: damage?.text, dialect, start });
  const { text } = workspace.program;
  tellRemarks(workspace, withoutPlainCase(remarks), () => workspace.program.text !== text);
  workspace.modes.explainChoice(reasons, loaded);
  if (damage) tellDamage(workspace, damage);
}

/** Infinity if it cannot be read at all. */
export function errorsIn(source: string | Uint8Array, dialect: Dialect): number {
  try {
    dialect.readProgram(source);
    return check(source, { dialect: dialect.name }).filter(({ severity }) => severity === 'error').length;
  } catch (error) {
    if (error instanceof ListingError) return Infinity;
    throw error;
  }
}
