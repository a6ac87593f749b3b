// Usage: node apps/bench/run.mjs [SUITE...] [--seed N]     runs benchmarks
//        node apps/bench/run.mjs SCRIPT.ts [ARGUMENT...]    runs one TypeScript file of this workspace
import { readdirSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'esbuild';

const root = fileURLToPath(new URL('../..', import.meta.url));

async function load(file) {
  const outfile = join(root, 'apps/bench/dist', `${basename(file, '.ts')}.js`);
  await build({
    entryPoints: [file],
    outfile,
    bundle: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
    tsconfig: join(root, 'tsconfig.base.json'),
  });
  return import(pathToFileURL(outfile).href);
}

if (process.argv[2]?.endsWith('.ts')) await load(resolve(process.argv.splice(2, 1)[0]));
else {
  const folder = join(root, 'apps/bench/src/suites');
  const suites = readdirSync(folder).map((file) => [basename(file, '.ts'), () => load(join(folder, file))]);
  const { main } = await load(join(root, 'apps/bench/src/main.ts'));
  await main(root, Object.fromEntries(suites));
}
