import { execFileSync } from 'node:child_process';
import { build } from 'esbuild';

// Start-up is most of these commands' time. None may load a study, which has to share classes with the library.
const QUICK_COMMANDS = ['help', 'status', 'query', 'sql', 'fit-anchor', 'fit-confounding', 'fit-icp'];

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
  const builds = await Promise.all([
    build({
      ...options,
      entryPoints: { cli: 'apps/cli/src/launch.ts' },
      define: { QUICK_COMMANDS: JSON.stringify(QUICK_COMMANDS) },
      external: ['./main.js'],
    }),
    ...QUICK_COMMANDS.map((name) =>
      build({
        ...options,
        entryPoints: { [`quick-${name}`]: main },
        format: 'cjs',
        banner: { js: "(function (require, importMetaUrl) { 'use strict';" },
        footer: { js: '})' },
        define: { 'import.meta.url': 'importMetaUrl' },
        plugins: [onlyCommand(name), ...options.plugins],
      }),
    ),
  ]);
  const scripts = QUICK_COMMANDS.map((name) => `dist/quick-${name}.js`);
  // V8 refuses bytecode that was made under other flags, so it gets a process without any.
  const env = { ...process.env, NODE_OPTIONS: '' };
  execFileSync(process.execPath, ['infra/build/bytecode.mjs', ...scripts], { env });
  return builds;
}
