import { readFileSync } from 'node:fs';
import { build } from 'esbuild';
import { bundleDashboard } from './dashboard.mjs';
import { writeNotices } from './notices.mjs';

// Packages of many small files cost more to find than to run, in the command and again in every worker.
const INLINED = /^(zod|commander|yaml|p-queue|fastest-levenshtein|csv-parse|@stdlib\/.*)$/;

const ENTRIES = {
  cli: 'apps/cli/src/main.ts',
  index: 'packages/api/src/index.ts',
  'study-kit': 'packages/api/src/study-kit.ts',
  host: 'packages/pool/src/host-main.ts',
  worker: 'packages/api/src/worker-main.ts',
};

// People poll `status`, and it would spend a fifth of its time opening shared chunks. So it is built apart.
const STATUS = { status: 'apps/cli/src/report/status-report.ts' };
const statusApart = {
  name: 'status-apart',
  setup: (plugin) =>
    plugin.onResolve({ filter: /\/status-report$/ }, () => ({ path: './status.js', external: true })),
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

// Half of zod is translations of messages that we word ourselves, and every worker thread would compile them.
const englishZod = {
  name: 'english-zod',
  setup: (plugin) =>
    plugin.onLoad({ filter: /zod.v4.locales.index\.js$/ }, () => ({
      contents: "export { default as en } from './en.js';",
    })),
};

export async function bundle() {
  const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  const options = {
    outdir: 'dist',
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    minifyWhitespace: true,
    lineLimit: 160,
    legalComments: 'none',
    tsconfig: 'tsconfig.base.json',
    external: Object.keys(dependencies).filter((name) => !INLINED.test(name)),
    // Inlined CommonJS packages require Node's own modules.
    banner: {
      js: "import { createRequire as makeRequire } from 'node:module'; const require = (id) => makeRequire(import.meta.url)(id);",
    },
    metafile: true,
    logLevel: 'warning',
  };
  const builds = await Promise.all([
    build({ ...options, entryPoints: ENTRIES, plugins: [statusApart, leanCommander, englishZod] }),
    build({ ...options, entryPoints: STATUS, chunkNames: 'status-[hash]' }),
  ]);
  writeNotices([...builds.map(({ metafile }) => metafile), await bundleDashboard()]);
}
