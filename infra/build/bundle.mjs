import { readFileSync } from 'node:fs';
import { build } from 'esbuild';
import { bundleDashboard } from './dashboard.mjs';
import { writeNotices } from './notices.mjs';
import { bundleQuickCommands } from './quick-commands.mjs';

// Packages of many small files cost more to find than to run, in the command and again in every worker.
const INLINED = /^(zod|commander|yaml|p-queue|fastest-levenshtein|csv-parse|@stdlib\/.*)$/;

const ENTRIES = {
  main: 'apps/cli/src/main.ts',
  index: 'packages/api/src/index.ts',
};

// Processes and threads start sooner without the loader of ES modules.
const COMMON_JS_ENTRIES = {
  host: 'packages/pool/src/host-main.ts',
  worker: 'packages/api/src/worker-launch.ts',
  'import-module': 'packages/api/src/study/import-module.ts',
};

// commander loads child_process, and with it all of Node's networking, for external subcommands. We have none.
const leanCommander = {
  name: 'lean-commander',
  setup(plugin) {
    plugin.onResolve({ filter: /^node:child_process$/ }, ({ path, importer }) =>
      /node_modules.commander/.test(importer) ? { path, namespace: 'unused' } : undefined,
    );
    plugin.onLoad({ filter: /./, namespace: 'unused' }, () => ({ contents: '' }));
  },
};

// @stdlib's tracing would load the terminal's modules in every thread.
const quietStdlib = {
  name: 'quiet-stdlib',
  setup: (plugin) =>
    plugin.onLoad({ filter: /node_modules.debug.src.index\.js$/ }, () => ({
      contents: 'module.exports = () => () => {};',
    })),
};

// Half of zod is translations of messages that we word ourselves, and every worker thread would compile them.
const englishZod = {
  name: 'english-zod',
  setup: (plugin) =>
    plugin.onLoad({ filter: /zod.v4.locales.index\.js$/ }, () => ({
      contents: "export { default as en } from './en.js';",
    })),
};

// string-width loads Unicode's segmentation rules as it starts, and most tables are plain ASCII.
const lazyWidth = {
  name: 'lazy-width',
  setup(plugin) {
    plugin.onResolve({ filter: /^string-width$/ }, ({ path }) => ({ path, namespace: 'lazy' }));
    plugin.onLoad({ filter: /./, namespace: 'lazy' }, () => ({
      contents: "export default (text) => require('./string-width.cjs').default(text);",
    }));
  },
};

/** ES modules that are built apart as CommonJS, so that `require` can load them when they are first wanted. */
const APART = ['string-width', 'hyparquet-writer'];

const apart = {
  name: 'apart',
  setup: (plugin) =>
    plugin.onResolve({ filter: /^(hyparquet-writer|\.\/string-width\.cjs)$/ }, ({ path }) => ({
      path: path.endsWith('.cjs') ? path : `./${path}.cjs`,
      external: true,
    })),
};

export async function bundle() {
  const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  const options = {
    outdir: 'dist',
    bundle: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    minifyWhitespace: true,
    lineLimit: 160,
    legalComments: 'none',
    tsconfig: 'tsconfig.base.json',
    external: Object.keys(dependencies).filter((name) => !INLINED.test(name)),
    plugins: [leanCommander, quietStdlib, englishZod, lazyWidth, apart],
    metafile: true,
    logLevel: 'warning',
  };
  const builds = await Promise.all([
    build({
      ...options,
      entryPoints: ENTRIES,
      splitting: true,
      // Inlined CommonJS packages require Node's own modules.
      banner: {
        js: "import { createRequire as makeRequire } from 'node:module'; const require = (id) => makeRequire(import.meta.url)(id);",
      },
    }),
    build({
      ...options,
      entryPoints: { ...COMMON_JS_ENTRIES, ...Object.fromEntries(APART.map((name) => [name, name])) },
      format: 'cjs',
      outExtension: { '.js': '.cjs' },
      external: ['piscina'],
      plugins: [],
    }),
    bundleQuickCommands(options, ENTRIES.main),
  ]);
  writeNotices([...builds.flat().map(({ metafile }) => metafile), await bundleDashboard()]);
}
