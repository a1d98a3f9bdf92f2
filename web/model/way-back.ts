import type { ErrorReport } from '../../interpreter/index.js';
import { traitsOf } from '../traits.js';
import type { Workspace } from './workspace.js';

/**
 * Says how to get back into a stopped game, since any command may scroll the game's own advice away.
 * Once dismissed, it is repeated only after an error, or when the advice changes.
 */
export function tellWayBack(workspace: Workspace): void {
  const { stoppedGame } = workspace;
  const isStale = (): boolean => !stoppedGame.canResume;
  let isDue = false;
  let told: string | undefined;
  let lastSeenError: ErrorReport | undefined;
  workspace.on('opened', () => ([isDue, told] = [true, undefined]));
  workspace.on('command', (command) => (isDue ||= command.trim() !== ''));
  workspace.on('frame', () => {
    if (isStale()) [isDue, told] = [false, undefined];
    if (!isDue || workspace.status.state !== 'ready') return;
    isDue = false;
    const text = adviceFor(workspace);
    const { lastError } = workspace.status;
    const isNewError = lastError !== undefined && lastError !== lastSeenError;
    lastSeenError = lastError;
    if (text === told && !isNewError) return;
    told = text;
    workspace.emit('message', { kind: 'remark', text, topic: 'way back', isStale, isLasting: true });
  });
}

function adviceFor({ dialect, stoppedGame }: Workspace): string {
  const { backToGame } = traitsOf(dialect);
  return backToGame && stoppedGame.isIntact()
    ? `To go back to your game, type ${backToGame} or choose Resume game.`
    : 'To go back to your game, choose Resume game.';
}
