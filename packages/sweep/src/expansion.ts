import { InputError } from '@csweep/core/errors';
import type { SqlCompiler } from './expression';
import { Grid } from './grid';
import { type Cell, cellMaker } from './identity';
import type { InputFiles } from './input-files';
import type { LoadedStudy } from './inspect-study';
import { type Layout, type Skipped, type SqlValue, toSqlValue } from './layout';
import type { SweepSpec } from './spec';
import { overrideStop, resolveStopRule, type StopRule } from './stop-rule';
import { canonicalJson, type Point, showPoint } from './value';

const SKIPPED_VALUES_KEPT = 50;

export interface PlannedCell {
  key: string;
  params: string;
  rule: StopRule;
  /** One per column of the layout. */
  values: SqlValue[];
}

/** A sweep's cells, made one at a time. `layout` is whole once they all have been. */
export class Expansion {
  readonly layout: Layout;
  private readonly grid: Grid;
  private readonly rule: StopRule;
  private readonly makeCell: (point: Point) => Cell | string;
  private readonly skips = new Map<string, { skipped: Skipped; seen: Set<string> }>();

  constructor(
    private readonly spec: SweepSpec,
    private readonly loaded: LoadedStudy,
    inputs: InputFiles,
    compile: SqlCompiler,
  ) {
    this.grid = new Grid(spec, loaded.shape, compile);
    this.rule = resolveStopRule(spec.stop, loaded.shape.metrics);
    this.makeCell = cellMaker(loaded, inputs);
    this.layout = { columns: this.grid.columns, cells: 0, repeats: 0, skipped: [] };
  }

  /** Yields undefined for a combination that is dropped or skipped, so that callers can stay responsive. */
  *cells(): Generator<PlannedCell | undefined> {
    for (const entry of this.grid.points()) {
      const cell = entry && this.cellAt(entry.point);
      if (!entry || !cell) {
        yield undefined;
        continue;
      }
      const { stop } = entry;
      const rule = stop
        ? resolveStopRule(overrideStop(this.spec.stop, stop), this.loaded.shape.metrics)
        : this.rule;
      this.layout.cells++;
      yield { key: cell.key, params: cell.params, rule, values: this.valuesOf(cell) };
    }
    if (this.layout.cells > 0) return;
    const reasons = [...this.skips.keys()].join('; ');
    throw new InputError(
      reasons
        ? `the study rules out every cell (${reasons}). Change the grid.`
        : `where (${this.spec.where}) keeps no cell. Loosen it.`,
    );
  }

  private cellAt(point: Point): Cell | undefined {
    let cell: Cell | string;
    try {
      cell = this.makeCell(point);
    } catch (error) {
      const message = error instanceof InputError ? error.message : this.loaded.explain(error);
      throw new InputError(`${message}\n  in the cell ${showPoint(point) || 'of defaults'}`);
    }
    if (typeof cell !== 'string') return cell;
    this.noteSkip(cell, point);
    return undefined;
  }

  private valuesOf({ shown }: Cell): SqlValue[] {
    return this.layout.columns.map((column) => {
      const value = shown[column.name];
      if (typeof value === 'boolean') column.encoding ??= 'boolean';
      else if (typeof value === 'object' && value !== null) column.encoding = 'json';
      return toSqlValue(value);
    });
  }

  private noteSkip(reason: string, point: Point): void {
    let entry = this.skips.get(reason);
    if (!entry) {
      entry = { skipped: { reason, cells: 0, values: {} }, seen: new Set() };
      this.skips.set(reason, entry);
      this.layout.skipped.push(entry.skipped);
    }
    entry.skipped.cells++;
    for (const axis in this.spec.grid) {
      const values = entry.skipped.values[axis] ?? [];
      if (values.length >= SKIPPED_VALUES_KEPT) continue;
      const label = `${axis}=${canonicalJson(point[axis])}`;
      if (!entry.seen.has(label)) entry.skipped.values[axis] = [...values, point[axis]];
      entry.seen.add(label);
    }
  }
}
