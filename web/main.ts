import { installAudio } from './audio/index.js';
import { Workspace } from './model/workspace.js';
import { installDrive } from './drive/index.js';
import { everyFrame } from './frames.js';
import { installInput } from './input/index.js';
import { goOffline } from './offline/index.js';
import { installPrinter } from './printer/index.js';
import { MonitorRow } from './screen/monitor-row.js';
import { shownScreens } from './model/screens.js';
import { attempt } from './model/attempt.js';
import { installBar } from './shell/bar.js';
import { byId, onClick } from './dom.js';
import type { Menu } from './shell/menu.js';
import { Messages } from './shell/messages.js';
import { FIRST_GAME, giveDirections, playGame } from './model/games.js';
import { browserServices, openPage } from './storage/index.js';
import { acceptFiles } from './transfer/drops.js';
import { loadDialects } from './model/dialects.js';
import { onDemand } from './model/on-demand.js';
import { tellWayBack } from './model/way-back.js';

const loadParts = onDemand(() => import('./extras.js'));

/** Each of the extras may bring in a program for another machine. */
function withExtras(failure: string, use: (extras: typeof import('./extras.js')) => unknown): Promise<void> {
  return attempt(workspace, failure, async () => {
    const [extras] = await Promise.all([loadParts(), loadDialects()]);
    await use(extras);
  });
}

async function followAddress(): Promise<void> {
  if (location.hash)
    await withExtras('The link could not be opened', ({ followLink }) => followLink(workspace));
}

async function start(workspace: Workspace, messages: Messages): Promise<void> {
  const keys = installInput(workspace, {
    field: byId('keyboard', HTMLTextAreaElement),
    dock: byId('dock', HTMLElement),
    joystickButton: byId('joystick-keys', HTMLElement),
    onPaste: (text) =>
      withExtras('Nothing was pasted', async ({ paste }) => paste(workspace, text, (await opening).projects)),
  });
  installBar(workspace, keys);
  installDrive(workspace, () => keys.focus());
  installPrinter(workspace, () => keys.focus());
  installAudio(workspace);
  giveDirections(workspace);
  tellWayBack(workspace);
  const opening = openPage(browserServices(), workspace);
  const [{ projects }, monitors] = await Promise.all([opening, openMonitors()]);
  let menu: Menu | undefined;
  onClick('open-menu', () =>
    withExtras('The menu could not be shown', ({ Menu }) =>
      (menu ??= new Menu(workspace, projects, messages, () => keys.focus())).open(),
    ),
  );

  await followAddress();
  if (workspace.project.id === '') await playGame(workspace, FIRST_GAME);
  addEventListener('hashchange', followAddress);
  acceptFiles(byId('file', HTMLInputElement), (files) =>
    withExtras('Nothing was opened', ({ openFiles }) => openFiles({ workspace, projects }, files)),
  );
  keys.focus();

  everyFrame((seconds) => {
    workspace.advance(seconds);
    monitors.show(shownScreens(workspace), workspace.status.state === 'running');
  });
  goOffline(workspace);
}

function openMonitors(): Promise<MonitorRow> {
  return MonitorRow.open(byId('picture', HTMLElement), byId('transcript', HTMLElement));
}

const workspace = new Workspace();
const messages = new Messages(workspace);
// A fault of ours stops the frames, and a frozen screen must say why.
addEventListener('error', ({ error }) => error && workspace.complain(error));
attempt(workspace, 'The page could not start', () => start(workspace, messages));
