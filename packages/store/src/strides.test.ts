import { seededRng } from '@csweep/core/numeric/rng';
import { expect, test } from 'vitest';
import { connect } from './database';
import { createCellsTable } from './schema';
import { candidatesFor, StrideFinder } from './strides';

/** Slow axes `a` and `b`, of which some pairs are skipped, a fast axis `c`, and a constant. */
function laidOut() {
  const db = connect(':memory:');
  const columns = ['a', 'b', 'c', 'end'].map((name) => ({ name, role: 'axis' }));
  createCellsTable(db, 1, columns);
  const insert = db.prepare('INSERT INTO _cells_1 VALUES (NULL, 0, 0, ?, ?, ?, ?)');
  const finder = new StrideFinder();
  let cells = 0;
  for (const a of [1n, 2n, 3n, 4.5, 5n, 6n]) {
    for (const b of ['any', null, 1n, 2n, 3n].filter((b) => b !== a)) {
      for (let c = 0; c < 256; c++, cells++) {
        insert.run(a, b, c, 1);
        finder.add([a, b, c, 1]);
      }
    }
  }
  const sweep = { id: 1, columns, cells, strides: finder.strides };
  const positions = (where) => db.prepare(`SELECT _position FROM _cells_1 WHERE ${where}`).pluck().all();
  return { sweep, positions, candidates: (where) => candidatesFor(db, sweep, where) };
}

test('a filter on slow axes looks only at their blocks', () => {
  const { sweep, positions, candidates } = laidOut();
  expect(sweep.strides).toEqual([256, 256, 1, 0]);
  expect(positions(candidates("(a = 2 and c between 1 and 5) AND (b = 'any')"))).toEqual(
    positions("a = 2 and b = 'any'"),
  );
});

test('no condition loses a cell', () => {
  const { positions, candidates } = laidOut();
  const rng = seededRng(1);
  const atoms = ['a = 2', 'a = 4.5 and b = 1', 'b is null', 'c < 9', 'end = 1', 'a = c', "b = 'x and y'"];
  const condition = (depth) => {
    if (depth === 0) return rng.choice(atoms);
    const [x, y, z] = [0, 1, 2].map(() => condition(rng.integer(depth)));
    return rng.choice([
      `${x} and ${y}`,
      `(${x}) AND (${y}) and ${z}`,
      `${x} or ${y}`,
      `not (${x} and ${y})`,
      `(${x}) is not (${y})`,
      `c not between 3 and (${x}) and ${y}`,
      `case when ${x} and ${y} and ${z} then 0 else 1 end`,
      `(select c > 1 where ${x} and ${y}) is null`,
    ]);
  };
  let narrowed = 0;
  for (let repeat = 0; repeat < 400; repeat++) {
    const where = condition(3);
    narrowed += candidates(where) !== 'true';
    expect(positions(`(${where}) AND NOT ${candidates(where)}`), where).toEqual([]);
  }
  expect(narrowed).toBeGreaterThan(40);
});
