#!/usr/bin/env node
// The command's entry. It imports nothing, because each module costs more to load than a short command to run.

/** Set by the build: the commands that have a script of their own, such as `fit-anchor`. */
declare const QUICK_COMMANDS: string[];

function load(id: string): unknown {
  return (
    process.getBuiltinModule(id) ?? process.getBuiltinModule('node:module').createRequire(import.meta.url)(id)
  );
}

function runScript(name: string): void {
  const { existsSync, readFileSync } = process.getBuiltinModule('node:fs');
  const { Script } = process.getBuiltinModule('node:vm');
  const filename = `${import.meta.dirname}/quick-${name}.js`;
  // Bytecode fits only the Node that made it. Any other compiles the script itself.
  const bytecode = `${filename}.${process.version}-${process.platform}-${process.arch}`;
  const cachedData = existsSync(bytecode) ? readFileSync(bytecode) : undefined;
  new Script(readFileSync(filename, 'utf8'), { filename, cachedData }).runInThisContext()(
    load,
    import.meta.url,
  );
}

const [, , first, second] = process.argv;
const names = first === '--help' || first === '-h' ? ['help'] : [first, `${first}-${second}`];
const quick = names.find((name) => QUICK_COMMANDS.includes(name));
if (quick) runScript(quick);
else await import('./main.js');

export {};
