// Builds dist/. Plain JavaScript, because it runs as `prepare` before anything is compiled.
import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { bundle } from './bundle.mjs';
import { emitTypes } from './types.mjs';

process.chdir(fileURLToPath(new URL('../..', import.meta.url)));
// Tests skip the slow declarations, and leave those of the last whole build in place.
const withTypes = !process.argv.includes('--no-types');
mkdirSync('dist', { recursive: true });
for (const name of readdirSync('dist'))
  if (withTypes || name !== 'types') rmSync(`dist/${name}`, { recursive: true });
await bundle();
if (withTypes) emitTypes();
