// Usage: node bytecode.mjs SCRIPT...   Writes each script's bytecode beside it, where `runScript` looks.
import { readFileSync, writeFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';

for (const filename of process.argv.slice(2)) {
  // V8 otherwise compiles a function at its first call. It accepts only bytecode saved under its usual flags.
  setFlagsFromString('--no-lazy');
  const script = new Script(readFileSync(filename, 'utf8'), { filename });
  setFlagsFromString('--lazy');
  writeFileSync(
    `${filename}.${process.version}-${process.platform}-${process.arch}`,
    script.createCachedData(),
  );
}
