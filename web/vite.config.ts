import { defineConfig } from 'vite';
import { webFont } from './font/plugin.js';
import { licences } from './licences.js';
import { offline } from './offline/plugin.js';
import { smallGrammars } from './small-grammars.js';

const notices = licences();

export default defineConfig({
  // Relative addresses let the built page work from any folder of any host.
  base: './',
  plugins: [webFont(), smallGrammars(), notices.collect, notices.write, offline()],
  worker: { plugins: () => [smallGrammars(), notices.collect] },
  server: { host: '127.0.0.1' },
  preview: { host: '127.0.0.1' },
});
