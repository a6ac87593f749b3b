// Builds dist/. Plain JavaScript, because it runs as `prepare` before anything is compiled.
import { rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { bundle } from './bundle.mjs';
import { emitTypes } from './types.mjs';

process.chdir(fileURLToPath(new URL('../..', import.meta.url)));
rmSync('dist', { recursive: true, force: true });
await bundle();
if (!process.argv.includes('--no-types')) emitTypes();
