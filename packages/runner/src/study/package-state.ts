import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { hashOfText } from '@csweep/sweep';
import { fileState } from './file-state';

const PACKAGE_FOLDER = /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;

function dependencyFolders(folder: string): string[] {
  const manifest = join(folder, 'package.json');
  if (!existsSync(manifest)) return [];
  const { dependencies, optionalDependencies, peerDependencies } = JSON.parse(readFileSync(manifest, 'utf8'));
  return Object.keys({ ...dependencies, ...optionalDependencies, ...peerDependencies }).flatMap((name) => {
    const places = createRequire(manifest).resolve.paths(name) ?? [];
    const found = places.map((place) => join(place, name)).find((path) => existsSync(path));
    return found ? realpathSync(found) : [];
  });
}

function filesIn(path: string, isFolder: boolean): string[] {
  if (!isFolder) return [path];
  return readdirSync(path, { withFileTypes: true })
    .filter((entry) => entry.name !== 'node_modules' && !entry.isSymbolicLink())
    .flatMap((entry) => filesIn(join(path, entry.name), entry.isDirectory()));
}

/** Changes when a file does in the packages that hold these modules, or in those that they depend on. */
export function packageState(modules: Iterable<string>): string | undefined {
  const folders = new Set([...modules].map((path) => PACKAGE_FOLDER.exec(path)?.[0] ?? path));
  for (const folder of folders) for (const dependency of dependencyFolders(folder)) folders.add(dependency);
  if (folders.size === 0) return undefined;
  const files = [...folders].flatMap((path) =>
    filesIn(path, existsSync(path) && statSync(path).isDirectory()),
  );
  return hashOfText(files.map(fileState).sort().join('\n')).slice(0, 12);
}
