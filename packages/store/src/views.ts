import { quoteName, quoteText, resultColumns } from '@csweep/sweep';
import { listSweeps, rowColumns, rowSource, type SweepRecord } from './catalog';
import { mixedColumns, noteColumnTypes } from './column-types';
import type { Database } from './database';
import { listStudies } from './registry';
import { resultsTable } from './schema';
import { firstColumn } from './statements';

/** SQLite allows 500 terms in one compound SELECT. */
const TERMS_PER_UNION = 400;
const OUR_MARK = '/* csweep */';

interface Branch {
  view: string;
  study: string;
  /** SQL for each column, by name. */
  columns: Map<string, string>;
  from: string;
}

function union(selects: string[]): string {
  if (selects.length <= TERMS_PER_UNION) return selects.join('\nUNION ALL ');
  return union([
    `SELECT * FROM (${union(selects.slice(0, TERMS_PER_UNION))})`,
    ...selects.slice(TERMS_PER_UNION),
  ]);
}

/** Sweeps and versions of one study may differ in their columns; those that a branch lacks are null. */
function viewBody(branches: Branch[], asText: ReadonlySet<string>): string {
  const names = new Map(
    branches.flatMap(({ columns }) => [...columns.keys()].map((name) => [name.toLowerCase(), name])),
  );
  const select = ({ columns, from }: Branch): string => {
    const own = new Map([...columns].map(([name, sql]) => [name.toLowerCase(), sql]));
    const value = (key: string): string =>
      asText.has(key) ? `CAST(${own.get(key) ?? 'NULL'} AS TEXT)` : (own.get(key) ?? 'NULL');
    const list = [...names].map(([key, name]) => `${value(key)} AS ${quoteName(name)}`);
    return `SELECT ${list.join(', ')} FROM ${from}`;
  };
  return union(branches.map(select));
}

function branchesOf(db: Database): Branch[] {
  const viewName = (study: string): string => study.toLowerCase().replace(/[^\p{L}\w]/gu, '_');
  const plain = (names: string[]): [string, string][] => names.map((name) => [name, quoteName(name)]);
  const rows = listSweeps(db).map((sweep) => ({
    view: viewName(sweep.study.name),
    study: sweep.study.name,
    columns: new Map([
      ['sweep', quoteText(sweep.name)],
      ['study_version', quoteText(sweep.study.version)],
      ...plain(rowColumns(sweep)),
    ]),
    from: rowSource(sweep),
  }));
  const cached = listStudies(db).map(({ id, shape }) => ({
    view: `${viewName(shape.name)}_cache`,
    study: shape.name,
    columns: new Map([
      ['study_version', quoteText(shape.version)],
      ['_params', '_params'],
      ['_stop', '(SELECT rule FROM stop_rules WHERE stop_rules.id = _rule)'],
      ...plain(resultColumns(shape)),
    ]),
    from: resultsTable(id),
  }));
  return [...rows, ...cached];
}

const namesIn = (db: Database, where: string): string[] =>
  firstColumn(db, `SELECT lower(name) FROM sqlite_schema WHERE ${where}`);

const IS_OURS = `type = 'view' AND instr(sql, '${OUR_MARK}')`;

/** The branches of each view, by its name. */
function viewsOf(db: Database): Map<string, Branch[]> {
  const taken = new Set(namesIn(db, `NOT (${IS_OURS})`));
  const views = new Map<string, Branch[]>();
  const branches = branchesOf(db);
  for (const view of new Set(branches.map((branch) => branch.view))) {
    let name = /^(sqlite)?_/.test(view) ? `study_${view}` : view;
    while (taken.has(name) || views.has(name)) name = `study_${name}`;
    views.set(
      name,
      branches.filter((branch) => branch.view === view),
    );
  }
  return views;
}

/**
 * Rebuilds each study's two views: its sweeps' rows, and all its results whether or not a sweep still uses them.
 * A column that mixes numbers and words is shown as text, because R gives a column the type of its first value.
 */
export function refreshViews(db: Database): void {
  for (const name of namesIn(db, IS_OURS)) db.exec(`DROP VIEW ${quoteName(name)}`);
  const sweeps = listSweeps(db);
  for (const [name, branches] of viewsOf(db)) {
    const mixed = mixedColumns(
      db,
      sweeps.filter((sweep) => branches.some(({ study }) => study === sweep.study.name)),
    );
    db.exec(`CREATE VIEW ${quoteName(name)} AS ${OUR_MARK} ${viewBody(branches, mixed)}`);
  }
}

/** After a run, whose exact values may have made a column mixed. */
export function refreshViewsOf(db: Database, sweep: SweepRecord): void {
  if (sweep.study.exact.length === 0) return;
  noteColumnTypes(db, sweep);
  refreshViews(db);
}

/** For one reading connection, hides the views behind ones in which numbers stay numbers, as in `query`. */
export function showStoredTypes(db: Database): void {
  db.pragma('query_only = OFF');
  for (const [name, branches] of viewsOf(db))
    db.exec(`CREATE TEMP VIEW IF NOT EXISTS ${quoteName(name)} AS ${viewBody(branches, new Set())}`);
  db.pragma('query_only = ON');
}
