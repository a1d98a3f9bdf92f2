import type { Plugin } from 'vite';

const SOURCE_AND_POSITIONS = /\{"source":"(?:[^"\\]|\\.)*"\}|\{"sourceInterval":\[\d+,\d+\]\}/g;

/**
 * A generated grammar carries its own source, for ohm's error messages. Ours accept everything and so have none,
 * and without it the page's first load fits its limit. This makes nothing faster.
 */
export function smallGrammars(): Plugin {
  return {
    name: 'small-grammars',
    apply: 'build',
    transform: (code, id) =>
      id.endsWith('.ohm-bundle.js')
        ? { code: code.replace(SOURCE_AND_POSITIONS, 'null'), map: null }
        : undefined,
  };
}
