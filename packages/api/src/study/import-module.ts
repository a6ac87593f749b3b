/** This is built as a file of its own, because a script that was compiled ahead cannot call `import`. */
export function importModule(url: string): Promise<unknown> {
  return import(url);
}
