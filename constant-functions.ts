import type { Plugin } from 'vite';

/**
 * Turns a bundle's top-level functions into constants, and moves them to its top as JavaScript would. V8 assumes that a
 * declared function may be replaced, and checks it at every call. Without those checks BASIC runs about a tenth faster.
 */
export function constantFunctions(): Plugin {
  return {
    name: 'constant-functions',
    renderChunk(code) {
      const { body } = this.parse(code);
      let copied = body.at(0)?.start ?? 0;
      const top = [code.slice(0, copied)];
      const rest = [];
      for (const node of body) {
        if (node.type !== 'FunctionDeclaration' || !node.id) continue;
        top.push(`const ${node.id.name} = ${code.slice(node.start, node.end)};\n`);
        rest.push(code.slice(copied, node.start));
        copied = node.end;
      }
      return [...top, ...rest, code.slice(copied)].join('');
    },
  };
}
