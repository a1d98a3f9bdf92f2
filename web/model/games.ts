import { CATALOGUE } from '../../programs/catalogue.js';
import { traitsOf } from '../traits.js';
import { sameBytes } from './bytes.js';
import { FIRST_DIALECT, loadDialects, loadedDialectOf } from './dialects.js';
import { onDemand } from './on-demand.js';
import { startFor } from './start.js';
import type { Workspace } from './workspace.js';

export const FIRST_GAME = 'dark-dungeon';

/** Each game's listing is fetched when it is first wanted, which keeps the first load small. */
const LISTINGS = new Map(
  Object.entries(
    import.meta.glob<string>(['./*.bas', './bally/*.bas'], {
      base: '../../programs',
      query: '?raw',
      import: 'default',
    }),
  ).map(([path, load]) => [path.slice('./'.length, -'.bas'.length).replace('/', '-'), onDemand(load)]),
);

/** `number` is that of a dungeon or a board, for a game that asks for one at its title. */
export async function playGame(workspace: Workspace, name: string, number?: string): Promise<void> {
  const game = CATALOGUE.get(name);
  const source = await LISTINGS.get(name)?.();
  if (!game) throw new Error(`there is no game called "${name}"`);
  if (name !== FIRST_GAME) await loadDialects();
  workspace.open({
    title: game.title,
    game: name,
    source,
    keys: number ? `run\n${number}\n` : 'run\n',
  });
}

/** Shows a game's directions, if it has any, whenever it is opened. */
export function giveDirections(workspace: Workspace): void {
  workspace.on('opened', () => {
    const directions = CATALOGUE.get(workspace.project.game ?? '')?.directions;
    if (directions) workspace.remark(directions.join(' '));
  });
}

/**
 * Switches off and on again with the same text and disk, in the mode in which the project was begun.
 * The machine as it was stays among the saved projects.
 */
export async function reset(workspace: Workspace): Promise<void> {
  const game = await gameInMemory(workspace);
  const { title, isTitleAutomatic, speed, start, showsBothScreens } = workspace.project;
  const { dialect } = workspace;
  const leavingNotice = startFor(dialect, start) === start ? undefined : traitsOf(dialect).resetNotice;
  workspace.open({
    ...workspace.program.opening(leavingNotice ? FIRST_DIALECT : dialect),
    title,
    game,
    // Our games are written for the 40-column screen.
    start: game ? undefined : start,
    disk: workspace.drive.inserted.id,
    keys: game ? 'run\n' : '',
  });
  workspace.change({ isTitleAutomatic, speed, showsBothScreens });
  if (leavingNotice && workspace.program.text !== '') workspace.modes.offerOther(leavingNotice);
}

/** The name of the project's game, unless its program has been changed. */
export async function gameInMemory({ project, program }: Workspace): Promise<string | undefined> {
  const listing = await LISTINGS.get(project.game ?? '')?.();
  if (!listing || program.problem) return undefined;
  return sameBytes(loadedDialectOf(listing).readProgram(listing).prg, program.bytes())
    ? project.game
    : undefined;
}
