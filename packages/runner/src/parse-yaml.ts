import { grouped, InputError, messageOf } from '@csweep/base';
import type * as Yaml from 'yaml';

/** How many values aliases may add to those that are written out. */
const MOST_ALIASED_VALUES = 100_000;

function exactNumber(_: unknown, value: unknown): unknown {
  if (typeof value !== 'bigint') return value;
  if (Number.isSafeInteger(Number(value))) return Number(value);
  throw new Error(
    `${value} has too many digits to be kept exactly. Use a smaller number, or quote it as a text.`,
  );
}

/** The library's own limit counts an empty list as nothing, however often it is repeated. */
function limitAliases(yaml: Omit<typeof Yaml, 'default'>, root: unknown): void {
  const sizes = new Map<string, number>();
  let aliased = 0;
  function sizeOf(node: unknown): number {
    if (yaml.isPair(node)) return sizeOf(node.key) + sizeOf(node.value);
    if (yaml.isAlias(node)) {
      const size = sizes.get(node.source) ?? 0;
      aliased += size;
      if (aliased <= MOST_ALIASED_VALUES) return size;
      throw new Error(`its aliases repeat over ${grouped(MOST_ALIASED_VALUES)} values, which is the limit.`);
    }
    const anchor = yaml.isNode(node) ? node.anchor : undefined;
    // An alias inside its own anchor never ends.
    if (anchor) sizes.set(anchor, Infinity);
    const items: unknown[] = yaml.isCollection(node) ? node.items : [];
    const size = items.reduce((total: number, item) => total + sizeOf(item), 1);
    if (anchor) sizes.set(anchor, size);
    return size;
  }
  sizeOf(root);
}

/** JSON is YAML too. */
export async function parseYaml(text: string): Promise<unknown> {
  const yaml = (await import('yaml')).default;
  try {
    const document = yaml.parseDocument(text, { intAsBigInt: true, merge: true, logLevel: 'error' });
    if (document.errors.length > 0) throw document.errors[0];
    limitAliases(yaml, document.contents);
    return document.toJS({ reviver: exactNumber, maxAliasCount: -1 });
  } catch (error) {
    const advice = 'give each sweep a file of its own';
    throw new InputError(messageOf(error).replace('please use YAML.parseAllDocuments()', advice).trimEnd());
  }
}
