import { execFileSync } from 'node:child_process';
import { build } from 'esbuild';

// Start-up is most of these commands' time, or of a small run's.
const QUICK_COMMANDS = [
  'help',
  'status',
  'query',
  'sql',
  'fit-anchor',
  'fit-confounding',
  'fit-icp',
  'run',
  'resume',
];

/** Leaves out the work that the other commands import when they run. */
const onlyCommand = (name) => ({
  name: 'only-command',
  setup: (plugin) =>
    plugin.onResolve({ filter: /./ }, ({ kind, path, importer }) => {
      const command = /cli.src.commands.(.+)\.ts$/.exec(importer)?.[1].replace(/[/\\]/, '-') ?? name;
      return kind === 'dynamic-import' && command !== name ? { path, external: true } : undefined;
    }),
});

/** Builds dist/cli.js, and for each quick command the one script, with its bytecode, that runs in place of `main`. */
export async function bundleQuickCommands(options, main) {
  const entries = [
    ...QUICK_COMMANDS.map((name) => [name, main]),
    ['worker', 'packages/api/src/worker-main.ts'],
  ];
  const builds = await Promise.all([
    build({
      ...options,
      entryPoints: { cli: 'apps/cli/src/launch.ts' },
      define: { QUICK_COMMANDS: JSON.stringify(QUICK_COMMANDS) },
      external: ['./main.js'],
    }),
    ...entries.map(([name, entry]) =>
      build({
        ...options,
        entryPoints: { [`quick-${name}`]: entry },
        format: 'cjs',
        supported: { 'dynamic-import': false },
        banner: { js: "(function (require, importMetaUrl, module) { 'use strict';" },
        footer: { js: '})' },
        define: { 'import.meta.url': 'importMetaUrl' },
        plugins: [onlyCommand(name), ...options.plugins],
      }),
    ),
  ]);
  const scripts = entries.map(([name]) => `dist/quick-${name}.js`);
  // V8 refuses bytecode that was made under other flags, so it gets a process without any.
  const env = { ...process.env, NODE_OPTIONS: '' };
  execFileSync(process.execPath, ['infra/build/bytecode.mjs', ...scripts], { env });
  return builds;
}
