import { InputError, messageOf, suggest } from '@csweep/base';
import { tokensOf } from '@csweep/sweep';
import type { Statement } from 'better-sqlite3';
import type { Database } from './database';
import { explainMistake } from './query-errors';
import { firstColumn } from './statements';
import { showStoredTypes } from './views';

type RowStatement = Statement<[], unknown[]>;

// Checked before SQLite sees the text, because some pragmas act as soon as they are parsed.
const READING =
  /^(explain (query plan )?)?(select|with|values)\b|^pragma (table_(x?info|list)|(integrity|quick)_check)\b|^pragma (user_version|application_id)( ;)?$/i;

function refusal(): InputError {
  return new InputError('sql only reads: give one SELECT. To change the database, use run, rm or merge.');
}

function explain(db: Database, sql: string, error: unknown): unknown {
  const names = (statement: string, ...values: string[]): string[] =>
    firstColumn<string>(db, statement, ...values).filter((name) => !/^(_|sqlite_)/.test(name));
  const tables = names("SELECT name FROM sqlite_schema WHERE type IN ('view', 'table') ORDER BY type DESC");
  const missing = /^no such table: (.*)/.exec(messageOf(error))?.[1];
  if (missing) return new InputError(`sql: there is no table "${missing}". ${suggest(missing, tables)}`);
  const columns = tables
    .filter((table) => sql.toLowerCase().includes(table.toLowerCase()))
    .flatMap((table) => names('SELECT name FROM pragma_table_info(?)', table));
  return explainMistake('sql', error, [...new Set(columns)]);
}

/** Prepares a user's statement, if all it does is read this database. */
export function prepareReading(db: Database, sql: string): RowStatement {
  const words = tokensOf(sql).filter((token) => !/^(--|\/\*)/.test(token));
  if (!READING.test(words.join(' '))) throw refusal();
  showStoredTypes(db);
  let statement: RowStatement;
  try {
    statement = db.prepare<[], unknown[]>(sql).bind();
  } catch (error) {
    throw explain(db, sql, error);
  }
  if (!statement.reader || !statement.readonly) throw refusal();
  return statement.raw().safeIntegers();
}
