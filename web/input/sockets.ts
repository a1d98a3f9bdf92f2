import type { Dialect, Joystick } from '../../interpreter/index.js';
import type { Workspace } from '../model/workspace.js';
import { traitsOf } from '../traits.js';
import type { ControlPorts } from './control-port.js';
import type { StickKeys } from './layout.js';

/** Somewhere to plug in the touch joystick. */
export interface Socket {
  readonly name: string;
  move(joystick: Joystick): void;
}

/** Where keys work every joystick at once, they come first, so that players can pass a phone round. */
export function socketsOf(workspace: Workspace, ports: ControlPorts, dialect: Dialect): Socket[] {
  const { keys, portName } = traitsOf(dialect);
  const sockets = dialect.ports.map((port): Socket => ({
    name: `${portName} ${port}`,
    move: (joystick) => ports.get(port)?.move('touch', joystick),
  }));
  return keys.stick ? [keySocket(workspace, keys.stick), ...sockets] : sockets;
}

function keySocket({ controls }: Workspace, keys: StickKeys): Socket {
  let before: Joystick = {};
  return {
    name: 'All players',
    move(joystick): void {
      for (const name of Object.keys(keys) as (keyof StickKeys)[]) {
        if (joystick[name] && !before[name]) controls.keyDown({ key: keys[name] });
        if (!joystick[name] && before[name]) controls.keyUp({ key: keys[name] });
      }
      before = joystick;
    },
  };
}
