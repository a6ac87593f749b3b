// It imports nothing, because each module costs more to load than a short command to run.

/** Runs one of the scripts that the build has compiled ahead in `folder`, and gives its exports. */
export function runScript(folder: string, name: string): Record<string, unknown> {
  const { existsSync, readFileSync } = process.getBuiltinModule('node:fs');
  const { Script } = process.getBuiltinModule('node:vm');
  const filename = `${folder}/quick-${name}.js`;
  const load = (id: string): unknown =>
    process.getBuiltinModule(id) ?? process.getBuiltinModule('node:module').createRequire(filename)(id);
  // Bytecode fits only the Node that made it. Any other compiles the script itself.
  const bytecode = `${filename}.${process.version}-${process.platform}-${process.arch}`;
  const cachedData = existsSync(bytecode) ? readFileSync(bytecode) : undefined;
  const url = process.getBuiltinModule('node:url').pathToFileURL(filename).href;
  const module = { exports: {} };
  new Script(readFileSync(filename, 'utf8'), { filename, cachedData }).runInThisContext()(load, url, module);
  return module.exports;
}
