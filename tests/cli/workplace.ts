import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inject } from 'vitest';
import { type Files, temporaryFolders } from '../setup/folders.js';
import { callInProcess } from './in-process.js';
import { watch } from './processes.js';

/** A path in the package that tests/setup has built. */
export const inPackage = (...path: string[]) => join(inject('packageFolder'), ...path);

export const builtCommand = () => inPackage('dist/cli.js');

/** A folder in which to call the command. `start` and `pipe` spawn the built one, and `call` does not. */
function workplace(folder: string) {
  const path = (name: string) => join(folder, name);
  const start = (...args: string[]) => watch(process.execPath, [builtCommand(), ...args], { cwd: folder });
  const pipe = (input: string, ...args: string[]) => {
    const { child, ended } = start(...args);
    child.stdin.end(input);
    return ended;
  };
  return {
    folder,
    path,
    read: (name: string) => new Uint8Array(readFileSync(path(name))),
    readText: (name: string) => readFileSync(path(name), 'utf8'),
    start,
    pipe,
    call: (...args: string[]) => callInProcess(folder, args),
  };
}

/** Call this outside a test. It gives a function that makes a workplace with some files in it. */
export function workplaces() {
  const newFolder = temporaryFolders();
  return (files?: Files) => workplace(newFolder(files));
}
