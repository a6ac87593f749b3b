export { readHeader, syncFile } from './files';
export { heedSignals, interruptible } from './interruptible';
export { usePortablePow } from './portable-pow';
export { readText } from './read-text';
export { builtEntry, RELEASE } from './release';
export { replaceAtomically } from './replace-file';
export { writeOutput } from './write-output';
