import { within } from '../../errors.js';
import { numberFunction } from '../../functions/call.js';
import { Basic } from '../../locations.js';
import type { Builder, Builders, Expression, Statement } from '../../nodes.js';
import type { Runtime } from '../../runtime.js';
import { Cost } from '../../timing/costs.js';
import { Impossible } from '../missing.js';
import { collisions, noteCollisions } from './collisions.js';
import { motion, moveSprite, speedOf, stopSprite } from './motion.js';
import { positionOf, SETTINGS, spriteOf, SpriteRegister, SPRITES, withBit } from './registers.js';
import { shapes } from './shapes.js';

const SPRITE_POINTERS = 2040;
const FIRST_BLOCK = 56;

/** The pointers follow the text screen, or the colours of the bitmap. */
export function pointAtShapes({ memory }: Runtime, pointers = SPRITE_POINTERS): void {
  for (let sprite = 0; sprite < SPRITES; sprite += 1) memory.write(pointers + sprite, FIRST_BLOCK + sprite);
}

export function stopSprites(runtime: Runtime): void {
  for (let sprite = 0; sprite < SPRITES; sprite += 1) stopSprite(runtime, sprite);
}

/** The interrupt's part, and its cycles. It overwrites the positions in the chip, so POKEs to those do not last. */
export function advanceSprites(runtime: Runtime): number {
  const { memory, hardware } = runtime;
  const { registers } = hardware.vic.state;
  for (let at = 0; at <= SpriteRegister.highBitsOfX; at += 1)
    registers[at] = memory.read(Basic.spritePositions + at);
  let cycles = registers[SpriteRegister.enabled] === 0 ? 0 : Cost.spritesOn;
  for (
    let sprite = 0, enabled = registers[SpriteRegister.enabled];
    enabled !== 0;
    sprite += 1, enabled >>= 1
  ) {
    if (!(enabled & 1)) continue;
    const speed = speedOf(runtime, sprite);
    cycles += Cost.spriteShown;
    if (speed === 0) continue;
    moveSprite(runtime, sprite);
    cycles += speed * Cost.spriteStep;
  }
  noteCollisions(runtime);
  return cycles;
}

function colourOf(number: Expression, runtime: Runtime): number {
  return within(number.evaluate(runtime), 1, 16) - 1;
}

/** A setting that is left out stays as it is. */
class Sprite implements Statement {
  private readonly settings: readonly (Expression | undefined)[];

  constructor(
    private readonly number: Expression,
    ...settings: (Expression | undefined)[]
  ) {
    this.settings = settings;
  }

  execute(runtime: Runtime): void {
    const { vic } = runtime.hardware;
    const sprite = spriteOf(this.number, runtime);
    SETTINGS.forEach((register, index) => {
      const setting = this.settings[index];
      if (!setting) return;
      if (register === SpriteRegister.colours) vic.write(register + sprite, colourOf(setting, runtime));
      else vic.write(register, withBit(vic.peek(register), sprite, within(setting.evaluate(runtime), 0, 1)));
    });
  }
}

function sharedColours(...colours: (Expression | undefined)[]): Statement {
  return {
    execute: (runtime) =>
      colours.forEach((colour, index) => {
        if (colour)
          runtime.hardware.vic.write(SpriteRegister.sharedColours + index, colourOf(colour, runtime));
      }),
  };
}

function ofSprite(
  lastQuestion: number,
  answer: (runtime: Runtime, sprite: number, question: number) => number,
): Builder {
  return (number: Expression, question: Expression): Expression => ({
    evaluate: (runtime) =>
      answer(runtime, spriteOf(number, runtime), within(question.evaluate(runtime), 0, lastQuestion)),
  });
}

function settingOf({ hardware: { vic } }: Runtime, sprite: number, question: number): number {
  const register = SETTINGS[question];
  return register === SpriteRegister.colours
    ? (vic.peek(register + sprite) & 15) + 1
    : (vic.peek(register) >> sprite) & 1;
}

function whereaboutsOf(runtime: Runtime, sprite: number, question: number): number {
  const { x, y } = positionOf(runtime, sprite);
  runtime.hardware.allowInterrupts();
  return [x, y, speedOf(runtime, sprite)][question];
}

export const sprites: Builders = {
  ...collisions,
  ...motion,
  ...shapes,
  Sprite,
  Sprcolor: (first?: Expression, second?: Expression) => sharedColours(first, second),
  Sprdef: () => new Impossible('The sprite editor, SPRDEF, is not emulated.'),
  Rsprite: ofSprite(SETTINGS.length - 1, settingOf),
  Rsppos: ofSprite(2, whereaboutsOf),
  Rspcolor: numberFunction(
    (which, { hardware }) =>
      (hardware.vic.peek(SpriteRegister.sharedColours + within(which, 1, 2) - 1) & 15) + 1,
  ),
};
