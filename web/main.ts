import { installAudio } from './audio/index.js';
import { Workspace } from './model/workspace.js';
import { installDrive } from './drive/index.js';
import { everyFrame } from './frames.js';
import { installInput } from './input/index.js';
import { goOffline } from './offline/index.js';
import { installPrinter } from './printer/index.js';
import { Monitor } from './screen/monitor.js';
import { attempt } from './model/attempt.js';
import { installBar } from './shell/bar.js';
import { byId } from './dom.js';
import { Menu } from './shell/menu.js';
import { Messages } from './shell/messages.js';
import { FIRST_GAME, giveDirections, playGame } from './model/games.js';
import { browserServices, openPage } from './storage/index.js';
import { followLink } from './transfer/address.js';
import { acceptDrops } from './transfer/drops.js';
import { paste } from './model/paste/index.js';

const BAD_LINK = 'The link could not be opened';

async function start(workspace: Workspace, messages: Messages): Promise<void> {
  const keys = installInput(workspace, {
    field: byId('keyboard', HTMLTextAreaElement),
    dock: byId('dock', HTMLElement),
    onPaste: async (text) => paste(workspace, text, (await opening).projects),
  });
  installBar(workspace, keys);
  installDrive(workspace, () => keys.focus());
  installPrinter(workspace, () => keys.focus());
  installAudio(workspace);
  giveDirections(workspace);
  const opening = openPage(browserServices(), workspace);
  const [{ projects }, monitor] = await Promise.all([opening, openMonitor()]);
  new Menu(workspace, projects, messages, () => keys.focus());

  await attempt(workspace, BAD_LINK, () => followLink(workspace));
  if (workspace.project.id === '') await playGame(workspace, FIRST_GAME);
  addEventListener('hashchange', () => attempt(workspace, BAD_LINK, () => followLink(workspace)));
  acceptDrops({ workspace, projects });
  keys.focus();

  everyFrame((seconds) => {
    workspace.advance(seconds);
    monitor.show(workspace.display, workspace.status.state === 'running');
  });
  goOffline(workspace);
}

function openMonitor(): Promise<Monitor> {
  return Monitor.open({
    border: byId('border', HTMLElement),
    picture: byId('picture', HTMLElement),
    transcript: byId('transcript', HTMLElement),
  });
}

const workspace = new Workspace();
const messages = new Messages(workspace);
// A fault of ours stops the frames, and a frozen screen must say why.
addEventListener('error', ({ error }) => error && workspace.complain(error));
attempt(workspace, 'The page could not start', () => start(workspace, messages));
