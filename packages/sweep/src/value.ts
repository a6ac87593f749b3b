/** What a sweep file can give a parameter. */
export type Value = number | string | boolean | null | Value[] | { [key: string]: Value };

export type Point = Record<string, Value>;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

function sortKeys(_: string, value: unknown): unknown {
  if (!isRecord(value)) return typeof value === 'bigint' ? String(value) : value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** JSON in which equal values have equal text. */
export function canonicalJson(value: unknown): string {
  return typeof value === 'object' || typeof value === 'bigint'
    ? JSON.stringify(value, sortKeys)
    : JSON.stringify(value);
}

/** Rounds to 12 significant digits, so that 0.1 + 0.2 is the cell 0.3. Whole numbers stay as they are. */
export function roundGenerated(value: number): number {
  return Number.isSafeInteger(value) ? value + 0 : Number(value.toPrecision(12));
}

/** A value as a message quotes it. */
export function showValue(value: unknown): string {
  const text = typeof value === 'number' ? String(value) : (JSON.stringify(value) ?? 'nothing');
  return text.length > 80 ? `${text.slice(0, 77)}...` : text;
}

export function showPoint(point: Record<string, unknown>): string {
  return Object.entries(point)
    .map(([name, value]) => `${name}=${showValue(value)}`)
    .join(' ');
}
