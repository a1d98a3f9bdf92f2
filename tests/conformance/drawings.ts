// Generates short programs that draw. Their figures are mostly small, so that they meet and are soon drawn.

import fc from 'fast-check';
import { basic } from '../property/whole-machine.js';

type Text = fc.Arbitrary<string>;

const between = (min: number, max: number): Text => fc.noBias(fc.integer({ min, max })).map(String);
const oneOf = (...texts: string[]): Text => fc.noBias(fc.constantFrom(...texts));
const mostly = (usual: Text, rare: Text, weight = 4): Text =>
  fc.noBias(fc.oneof({ weight, arbitrary: usual }, { weight: 1, arbitrary: rare }));
const optional = (argument: Text) => mostly(argument, oneOf(''), 2);

function statement(keyword: string, ...parts: Text[]): Text {
  return fc.tuple(...parts).map((values) => `${keyword} ${values.join(',').replace(/,+$/, '')}`);
}

const angle = mostly(between(0, 400), oneOf('0', '45', '90', '180', '270', '360', '725'));
const signed = basic`${oneOf('+', '-')}${between(0, 25)}`;
const coordinate = mostly(mostly(between(0, 45), signed), oneOf('0-7', '12.7', '(-1)'), 12);
const nearPoint = mostly(basic`${coordinate},${coordinate}`, basic`${between(0, 30)};${angle}`, 6);
const edgePoint = basic`${oneOf('155', '159', '160', '310', '319', '322')},${between(185, 203)}`;
const point = mostly(nearPoint, edgePoint, 25);
const anyPoint = mostly(nearPoint, edgePoint);
const flag = optional(mostly(between(0, 1), oneOf('2'), 30));
const shape = mostly(oneOf('a$'), oneOf('b$(1)'), 9);

/** Our font is our own, so the letters come from the bitmap itself. */
const OWN_FONTS = 'poke 4588,32:poke 4587,33';
const character = mostly(basic`chr$(${between(0, 255)})`, oneOf('chr$(14)', 'chr$(142)', '"@ab"'), 2);

function statements(source: Text): Text {
  const stroke = basic`${oneOf(' to ', ' to ', ',')}${point}`;
  const radius = between(0, 30);
  const increment = mostly(between(15, 130), oneOf('', '1', '5', '255'), 12);
  const small = between(0, 24);
  const column = mostly(between(0, 5), between(37, 41));
  const row = mostly(between(0, 4), between(22, 24));
  const fence = basic`box s,0,0,${between(8, 28)},${between(8, 28)}`;
  return fc.noBias(
    fc.oneof(
      basic`draw ${source},${point}${stroke}${optional(stroke)}`,
      basic`draw ${source}${optional(stroke)}`,
      statement('box', source, nearPoint, optional(nearPoint), optional(angle), oneOf('', '0')),
      basic`locate ${small},${small}:${statement('box', source, nearPoint, optional(nearPoint), optional(angle), flag)}`,
      statement(
        'circle',
        source,
        optional(anyPoint),
        radius,
        ...[radius, angle, angle, angle].map(optional),
        increment,
      ),
      basic`scale 0:s=${source.map((given) => given || '1')}:${fence}:paint s,${between(1, 7)},${between(1, 7)},${between(0, 1)}`,
      statement('char', source, column, row, basic`${character}+${character}+${character}`, flag),
      basic`${statement('sshape', shape, point, optional(nearPoint))}:${statement('gshape', shape, optional(anyPoint), optional(between(0, 5)))}`,
      basic`locate ${anyPoint}:print rdot(0);rdot(1);rdot(2);len(a$)`,
      basic`color ${between(0, 3)},${between(1, 16)}`,
      mostly(
        basic`width ${between(1, 2)}`,
        basic`scale ${between(0, 1)}${optional(basic`,${between(310, 900)},${between(195, 700)}`)}`,
        1,
      ),
    ),
  );
}

function program(mode: number): Text {
  const source = optional(mode >= 3 ? between(0, 3) : mostly(oneOf('1'), mostly(oneOf('0'), oneOf('2'), 9)));
  // Only GRAPHIC 2 and 3 clear the colours of source 3.
  const opening = `1 trap 99:${OWN_FONTS}:graphic 3,1:graphic ${mode},${mode === 3 ? 0 : 1}`;
  const closing = ['98 graphic 0:end', '99 print er;el:resume next', ''];
  return fc
    .array(statements(source), { minLength: 3, maxLength: 7 })
    .map((lines) => [opening, ...lines.map((line, index) => `${10 + index} ${line}`), ...closing].join('\n'));
}

export function drawings(): Text {
  return fc.noBias(fc.oneof(...[1, 2, 3, 4].map(program)));
}
