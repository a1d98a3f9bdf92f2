import type { Joystick } from '../../interpreter/index.js';
import { DIRECTIONS, leaning } from './control-port.js';
import { untabbedButton, make, group } from '../dom.js';
import { onGrip } from './pointers.js';
import type { Socket } from './sockets.js';

/** As a part of the pad's radius. */
const DEAD_ZONE = 0.22;

/** A pad for one thumb and a button for the other, and a switch for the port that they are plugged into. */
export class TouchJoystick {
  readonly pad = group(
    'stick',
    'Joystick',
    ...DIRECTIONS.map((way) => this.arrow(way)),
    make('span', { className: 'knob' }),
  );
  readonly fire = untabbedButton('fire', '', 'FIRE');
  readonly plug = make('button', { className: 'plug' });
  private socket: Socket;
  private readonly fingers = new Map<string, Joystick>();

  constructor(private readonly sockets: readonly Socket[]) {
    this.socket = sockets[0];
    this.showPort();
    onGrip(this.pad, (finger, event) => {
      if (event === undefined) return {};
      const move = (to: PointerEvent): void => this.hold(finger, this.leaningTo(to));
      move(event);
      return { move, release: () => this.lift(finger) };
    });
    onGrip(this.fire, (finger) => {
      this.hold(finger, { fire: true });
      return { release: () => this.lift(finger) };
    });
    onGrip(this.plug, () => ({ release: () => this.changePort() }));
  }

  /** A finger is followed by the pad as a whole. An arrow is pressed only by a screen reader. */
  private arrow(way: keyof Joystick): HTMLElement {
    const arrow = untabbedButton(`arrow ${way}`, `Joystick ${way}`);
    onGrip(arrow, (holder, event) => {
      if (event) return {};
      this.hold(holder, { [way]: true });
      return { release: () => this.lift(holder) };
    });
    return arrow;
  }

  private leaningTo({ clientX, clientY }: PointerEvent): Joystick {
    const { left, top, width } = this.pad.getBoundingClientRect();
    const radius = width / 2;
    return leaning((clientX - left) / radius - 1, (clientY - top) / radius - 1, DEAD_ZONE);
  }

  private hold(finger: string, joystick: Joystick): void {
    this.fingers.set(finger, joystick);
    this.update();
  }

  private lift(finger: string): void {
    this.fingers.delete(finger);
    this.update();
  }

  private changePort(): void {
    this.socket.move({});
    this.socket = this.sockets[(this.sockets.indexOf(this.socket) + 1) % this.sockets.length];
    this.showPort();
    this.update();
  }

  private showPort(): void {
    this.plug.textContent = this.socket.name;
  }

  private update(): void {
    const held: Joystick = Object.assign({}, ...this.fingers.values());
    this.socket.move(held);
    this.pad.dataset.leaning = DIRECTIONS.filter((way) => held[way]).join(' ');
    this.fire.classList.toggle('down', held.fire === true);
  }
}
