import MagicString from 'magic-string';
import type { Plugin } from 'vite';

/**
 * Turns a bundle's top-level functions into constants, and moves them to its top as JavaScript would. V8 assumes that a
 * declared function may be replaced, and checks it at every call. Without those checks BASIC runs about a tenth faster.
 */
export function constantFunctions(): Plugin {
  return {
    name: 'constant-functions',
    renderChunk(code, _chunk, { sourcemap }) {
      const { body } = this.parse(code);
      const top = body.find(({ type }) => type !== 'FunctionDeclaration')?.start ?? code.length;
      const edited = new MagicString(code);
      for (const node of body) {
        if (node.type !== 'FunctionDeclaration' || !node.id) continue;
        edited.prependRight(node.start, `const ${node.id.name} = `).appendLeft(node.end, ';\n');
        if (node.start > top) edited.move(node.start, node.end, top);
      }
      return { code: edited.toString(), map: sourcemap ? edited.generateMap({ hires: 'boundary' }) : null };
    },
  };
}
