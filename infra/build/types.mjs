import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, relative } from 'node:path';

const TYPES = 'dist/types';

/** Emits declarations whose imports resolve in a user's project, where our path aliases do not exist. */
export function emitTypes() {
  const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
  execFileSync(process.execPath, [tsc, '-p', 'infra/build/tsconfig.types.json'], { stdio: 'inherit' });
  for (const name of readdirSync(TYPES, { recursive: true })) {
    if (!name.endsWith('.d.ts')) continue;
    const file = join(TYPES, name);
    const text = readFileSync(file, 'utf8')
      .replace(/(["'])@csweep\/(\w+)\/(.+?)\1/g, (_, quote, folder, module) => {
        const path = relative(dirname(file), join(TYPES, 'packages', folder, 'src', module));
        return `${quote}./${path.replaceAll('\\', '/')}${quote}`;
      })
      .replace(/(from |import\()(["'])(\..+?)\2/g, '$1$2$3.js$2');
    writeFileSync(file, text);
  }
}
