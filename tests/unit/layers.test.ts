// Imports run one way, those of types included. docs/architecture.md describes the layers.

import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../setup/root.js';

const files = ['machine', 'interpreter', 'web', 'cli']
  .flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).map((name) => `${folder}/${name}`),
  )
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => /(?<!\.d)\.ts$/.test(path));

function importsOf(file) {
  const found = readFileSync(join(ROOT, file), 'utf8').matchAll(/ from '(\.[^']*)\.js';$/gm);
  return Array.from(found, ([, path]) => posix.join(posix.dirname(file), `${path}.ts`));
}

const IMPORTS = new Map(files.map((file) => [file, importsOf(file)]));

/** All that a file imports, directly or not, each with the file that imports it. */
function reachOf(start) {
  const importers = new Map(IMPORTS.get(start).map((file) => [file, start]));
  for (const file of importers.keys())
    for (const next of IMPORTS.get(file) ?? []) if (!importers.has(next)) importers.set(next, file);
  return importers;
}

const REACH = new Map(files.map((file) => [file, reachOf(file)]));

const inFolder = (folder, names) => names.split(' ').map((name) => `${folder}/${name}`);
const commodore = (names) => inFolder('interpreter/commodore', names);
const within = (places) => (file) => places.some((place) => file.startsWith(place));

/** BASIC's layers, from the lowest up. The folders that are left out have files in several. */
const LAYERS = [
  commodore('errors.ts locations.ts language-data.ts numbers/ text/ timing/ variables/'),
  commodore('runtime.ts language.ts nodes.ts trees.ts execution/ io/'),
  commodore('expressions/ functions/ statements/'),
  commodore('parser/ fast/'),
  commodore('v2/ v7/'),
  commodore('interpreter.ts'),
];

const C128 = ['machine/c128/', 'interpreter/commodore/', 'interpreter/c128/'];
const ASTROCADE = ['machine/astrocade/', 'interpreter/bally/', 'interpreter/astrocade.ts'];

test.each([
  ['the host interface knows neither machine', ['interpreter/host/'], [...C128, ...ASTROCADE]],
  ['the drive and the Astrocade know no C128', ['machine/drive/', 'machine/astrocade/'], C128],
  ['Bally BASIC knows no Commodore BASIC', ['interpreter/bally/'], ['interpreter/commodore/']],
  [
    'a language knows neither listings, snapshots nor the public classes',
    ['interpreter/commodore/', 'interpreter/bally/'],
    inFolder('interpreter', 'listing/ containers/ snapshot/ c128/ astrocade.ts'),
  ],
  ...LAYERS.slice(0, -1).map((layer, index) => [
    `layer ${index + 1} of Commodore BASIC imports none above it`,
    layer,
    LAYERS.slice(index + 1).flat(),
  ]),
])('%s', (_, places, forbidden) => {
  expect([...places, ...forbidden].filter((place) => !files.some(within([place])))).toEqual([]);
  const isForbidden = within(forbidden);
  const crossings = files
    .filter(within(places))
    .flatMap((file) => [...REACH.get(file)])
    .filter(([file, importer]) => isForbidden(file) && !isForbidden(importer))
    .map(([file, importer]) => `${importer} imports ${file}`);
  expect([...new Set(crossings)]).toEqual([]);
});

test('no circle of imports has more than a dozen files', () => {
  const circleOf = (file) => [...REACH.get(file).keys()].filter((other) => REACH.get(other)?.has(file));
  expect(files.map(circleOf).find((circle) => circle.length > 12)).toBeUndefined();
});
