import { exactSignature, quoteText } from '@csweep/sweep';
import type { Database } from 'better-sqlite3';
import { storedJson } from './faults';
import { resultsTable } from './schema';
import { allRows } from './statements';

/** "cswp" */
export const APPLICATION_ID = 0x63737770;

/**
 * What a format adds to the one before. Formats only add, so that a reader can see an old file as a new one
 * without copying it.
 */
interface Additions {
  /** The columns and constraints of each new table. */
  tables: Record<string, string>;
  /** New columns of existing tables, with the SQL for their value in existing rows. */
  columns?(db: Database): { table: string; name: string; value: string }[];
}

/** Entry i takes a database from format i to i + 1. Never edit one that has been released. */
const MIGRATIONS: Additions[] = [
  {
    tables: {
      studies: `id INTEGER PRIMARY KEY, name TEXT NOT NULL, version TEXT NOT NULL, shape TEXT NOT NULL,
        UNIQUE (name, version)`,
      stop_rules: 'id INTEGER PRIMARY KEY, rule TEXT NOT NULL UNIQUE',
      files: 'hash TEXT PRIMARY KEY, content TEXT NOT NULL',
      sweeps: `id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL UNIQUE, study INTEGER NOT NULL,
        spec TEXT NOT NULL, files TEXT NOT NULL, layout TEXT NOT NULL, shard TEXT`,
      queued_sweeps: 'name TEXT PRIMARY KEY, request TEXT NOT NULL',
      runs: `id INTEGER PRIMARY KEY, sweep TEXT NOT NULL, started_at TEXT NOT NULL, ended_at TEXT, outcome TEXT,
        host TEXT NOT NULL, pid INTEGER NOT NULL, csweep_version TEXT NOT NULL, node_version TEXT NOT NULL,
        command TEXT, progress TEXT, UNIQUE (host, pid, started_at)`,
    },
  },
  {
    tables: {
      fingerprints:
        'study INTEGER NOT NULL, hash TEXT NOT NULL, parts TEXT NOT NULL, PRIMARY KEY (study, hash)',
      kept_trials: `study INTEGER NOT NULL, result INTEGER NOT NULL, first INTEGER NOT NULL, count INTEGER NOT NULL,
        errors TEXT, columns BLOB NOT NULL, PRIMARY KEY (study, result, first)`,
    },
    columns: (db) =>
      allRows<[number, string]>(db, 'SELECT id, shape FROM studies').flatMap(([id, shape]) =>
        Object.entries({
          _tally: 'NULL',
          _digests: 'NULL',
          _fingerprint: 'NULL',
          _revision: '0',
          _exact: quoteText(exactSignature(storedJson(db, 'a study', shape))),
        }).map(([name, value]) => ({ table: resultsTable(id), name, value })),
      ),
  },
];

export const FORMAT = MIGRATIONS.length;

/** Call inside a transaction, so that a crash leaves the old format whole. */
export function migrate(db: Database, from: number): void {
  for (const { tables, columns } of MIGRATIONS.slice(from)) {
    for (const [name, definition] of Object.entries(tables)) db.exec(`CREATE TABLE ${name} (${definition})`);
    for (const { table, name, value } of columns?.(db) ?? [])
      db.exec(`ALTER TABLE ${table} ADD COLUMN ${name} DEFAULT ${value}`);
  }
  db.pragma(`application_id = ${APPLICATION_ID}`);
  db.pragma(`user_version = ${FORMAT}`);
}

/** Shows this connection what `migrate` would make, through temporary tables and views that hide the file's own. */
export function emulateMigration(db: Database, from: number): void {
  db.pragma('temp_store = MEMORY');
  const added = new Map<string, string>();
  for (const { tables, columns } of MIGRATIONS.slice(from)) {
    for (const [name, definition] of Object.entries(tables))
      db.exec(`CREATE TEMP TABLE ${name} (${definition})`);
    for (const { table, name, value } of columns?.(db) ?? [])
      added.set(table, `${added.get(table) ?? ''}, ${value} AS ${name}`);
  }
  for (const [table, columns] of added)
    db.exec(`CREATE TEMP VIEW ${table} AS SELECT *${columns} FROM main.${table}`);
}
