import type { Workspace } from '../model/workspace.js';
import type { Speed } from '../model/project.js';
import { traitsOf } from '../traits.js';
import { attempt } from '../model/attempt.js';
import { byId, make, onClick } from '../dom.js';
import type { Input } from '../input/index.js';
import { installPaneToggle } from '../pane/toggle.js';
import { keepFocus } from './focus.js';
import { installFullScreen } from './full-screen.js';
import { installScreenChoices } from './screen-choices.js';

export function installBar(workspace: Workspace, keys: Input): void {
  const speed = byId('speed', HTMLSelectElement);
  speed.addEventListener('change', () => workspace.change({ speed: speed.value as Speed }));
  onClick('pause', () => workspace.pause(!workspace.isPaused));
  onClick('stop', () => workspace.controls.stop());
  installKeyboardToggle(keys);
  installPaneToggle(workspace, () => keys.focus());
  installFullScreen(workspace);
  installScreenChoices(workspace);
  installResume(workspace, keys);
  keepFocus(() => keys.focus());
  focusAfterSpeedChoice(keys);
  workspace.on('opened', () => showProject(workspace));
  workspace.on('changed', () => showProject(workspace));
  workspace.on('opened', () => showMachine(workspace));
  workspace.on('switched', () => showMachine(workspace));
  showProject(workspace);
  showMachine(workspace);
}

function showMachine({ dialect }: Workspace): void {
  const { hint, stopKey } = traitsOf(dialect);
  const parts = hint.split('`').map((text, place) => (place % 2 === 1 ? make('kbd', {}, text) : text));
  byId('hint', HTMLElement).replaceChildren(make('span', {}, ...parts));
  byId('stop-key', HTMLElement).textContent = stopKey;
  byId('stop', HTMLElement).title = `${stopKey} (Esc)`;
  byId('keyboard', HTMLElement).ariaLabel = `${dialect.machineName} keyboard`;
}

function showProject({ project, isPaused }: Workspace): void {
  const title = project.title || 'basic128';
  document.title = project.title ? `${title} · basic128` : title;
  byId('title', HTMLElement).textContent = isPaused ? `Paused · ${title}` : title;
  byId('speed', HTMLSelectElement).value = project.speed;
  byId('pause', HTMLElement).ariaPressed = String(isPaused);
}

function installResume(workspace: Workspace, keys: Input): void {
  const resume = byId('resume', HTMLElement);
  workspace.on('frame', () => resume.toggleAttribute('hidden', !workspace.stoppedGame.canResume));
  onClick('resume', () => {
    keys.focus();
    return attempt(workspace, 'The game could not be resumed', () => workspace.stoppedGame.resume());
  });
}

/** Whoever picks a speed with the pointer wants to go on typing. */
function focusAfterSpeedChoice(keys: Input): void {
  const speed = byId('speed', HTMLSelectElement);
  let isPointing = false;
  speed.addEventListener('pointerdown', () => (isPointing = true));
  speed.addEventListener('keydown', () => (isPointing = false));
  speed.addEventListener('change', () => isPointing && keys.focus());
}

/** On a phone the keys come up by themselves, so the button shows what it finds. */
function installKeyboardToggle(keys: Input): void {
  const dock = byId('dock', HTMLElement);
  const showState = (): void => {
    byId('toggle-keyboard', HTMLElement).ariaExpanded = String(
      dock.querySelector(':scope > .keys:not([hidden])') !== null,
    );
  };
  new MutationObserver(showState).observe(dock, {
    childList: true,
    subtree: true,
    attributeFilter: ['hidden'],
  });
  showState();
  onClick('toggle-keyboard', () => keys.toggleKeyboard());
}
