import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

// `npm run console` serves the source with live reload, in front of a running `memtrail serve`.
const server = new URL(process.env.MEMTRAIL_URL ?? 'http://127.0.0.1:4780').origin;

export default defineConfig({
  // The importer's readers also run here.
  resolve: {
    alias: [
      { find: /^csv-parse(\/sync)?$/, replacement: 'csv-parse/browser/esm$1' },
      // Vite misreads the patterns in this package's exports.
      { find: 'chrono-node/en', replacement: fileURLToPath(import.meta.resolve('chrono-node/en')) },
    ],
  },
  build: {
    outDir: '../dist/console',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    // The largest is the PDF reader, which loads only when one is imported.
    chunkSizeWarningLimit: 2000,
    reportCompressedSize: false,
    license: { fileName: 'assets/licenses.md' },
    rollupOptions: {
      // The JSON reader asks for this only under Node.
      external: ['node:string_decoder'],
      // Libraries mark their modules for React's server components, which a static page has no use for.
      onwarn: (warning, warn) => ['MODULE_LEVEL_DIRECTIVE', 'SOURCEMAP_ERROR'].includes(warning.code) || warn(warning),
    },
  },
  server: {
    host: '127.0.0.1',
    proxy: { '^/(graphql|audit/export)': { target: server, ws: true } },
  },
});
