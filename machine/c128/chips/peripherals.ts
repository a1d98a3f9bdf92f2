// The registers through which a program reaches for hardware that is not emulated.

import { Io } from '../locations.js';
import { SidRegister } from '../sound/registers.js';
import { CiaRegister } from './cia.js';
import { VicRegister } from './vic.js';

export const NO_PADDLES = 'Paddles are not emulated.';
export const NO_LIGHT_PEN = 'The light pen is not emulated.';
export const NO_RAM_EXPANSION = 'The RAM expansion is not emulated.';
const NO_CARTRIDGE = 'Cartridges, such as a SwiftLink or a second SID, are not emulated.';
const NO_USER_PORT = 'The user port and its RS-232 lines are not emulated.';
const NO_SERIAL_LINES = "The serial bus's own lines, which fast loaders use, are not emulated.";

const NO_TEST_BIT =
  "The VIC-II's test bit, with which programs interlace the 40-column picture, is not emulated.";

const VIC_SPEED = Io.vic + VicRegister.speed;
const TEST_BIT = 0x02;
const LIGHT_PEN = Io.vic + VicRegister.lightPenX;
const PADDLES = Io.sid + SidRegister.paddleX;
const SERIAL_PORT = Io.cia2 + CiaRegister.portA;
const USER_PORT = Io.cia2 + CiaRegister.portB;
const USER_PORT_DIRECTION = Io.cia2 + CiaRegister.directionB;
/** Every exchange starts with this line. The others are often set in passing, along with the video bank. */
const ATTENTION = 0x08;

/** The pages that the C128 leaves to other hardware. */
const FREE_PAGES = new Map([
  [0xd700, NO_CARTRIDGE],
  [0xde00, NO_CARTRIDGE],
  [Io.expansion, NO_RAM_EXPANSION],
]);

export function noticeOfRead(address: number): string | undefined {
  if (address === LIGHT_PEN || address === LIGHT_PEN + 1) return NO_LIGHT_PEN;
  if (address === PADDLES || address === PADDLES + 1) return NO_PADDLES;
  return address === USER_PORT ? NO_USER_PORT : FREE_PAGES.get(address & 0xff00);
}

export function noticeOfWrite(address: number, value: number): string | undefined {
  if (address === VIC_SPEED && value & TEST_BIT) return NO_TEST_BIT;
  if (address === SERIAL_PORT && value & ATTENTION) return NO_SERIAL_LINES;
  if ((address === USER_PORT || address === USER_PORT_DIRECTION) && value !== 0) return NO_USER_PORT;
  return FREE_PAGES.get(address & 0xff00);
}
