const TOKEN =
  /'(?:[^']|'')*'|"(?:[^"]|"")*"|`[^`]*`|\[[^\]]*\]|--.*|\/\*[\s\S]*?\*\/|\d*\.?\d+(?:e[-+]?\d+)?|[\p{L}\w]+|[<>!=]=|<>|\S/giu;

/** Replaces each token of an SQL expression. Strings and comments are single tokens, so their insides are safe. */
export function mapTokens(sql: string, replace: (token: string, index: number) => string): string {
  let index = 0;
  return sql.replace(TOKEN, (token) => replace(token, index++));
}

export function tokensOf(sql: string): string[] {
  return sql.match(TOKEN) ?? [];
}

/** SQLite divides whole numbers without remainder; users mean 1 / 2 to be 0.5. */
export function withRealDivision(sql: string): string {
  return mapTokens(sql, (token) => (token === '/' ? '* 1.0 /' : token));
}

export function quoteName(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

export function quoteText(text: string): string {
  return `'${text.replaceAll("'", "''")}'`;
}
