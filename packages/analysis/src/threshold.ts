import { InputError } from '@csweep/base';
import { kindOf, type Scale, showValue, type Value } from '@csweep/sweep';
import { type AlongQuestion, axesAlong, checkAlong } from './along';
import { type CellSource, inGridOrder } from './cell-source';
import { type Crossing, type CurvePoint, crossingsOf } from './crossing';
import { estimateColumns, estimateIn, isOnlyUpperLimit } from './interval';
import { axesOf, labelsOf, metricOf, noteColumn, type Outline, rangeOf } from './outline';
import { methodOf, type OverOptions } from './over/replicates';
import { isNumber, pick, type Row, type RowList, withEnds } from './rows';
import { shareOf, spacingOf, valueAtShare } from './scale';
import { summarise } from './summariser';
import { meanPointTest, unfinishedIn } from './summary';

export interface ThresholdQuestion extends AlongQuestion {
  target: number;
}

interface Curve {
  rows: Row[];
  /** The rows that have a value, in order of the parameter. */
  points: CurvePoint[];
  crossings: Crossing[];
}

export interface CurveThreshold extends Curve {
  note: string | null;
  /** The parameter at the first crossing. */
  estimate: number | null;
}

export interface Thresholds {
  sweep: Outline;
  /** The axes that tell curves apart. */
  keys: string[];
  metric: string;
  /** On which the metric is interpolated. */
  scale: Scale;
  curves: CurveThreshold[];
}

/** Checks what can be checked without rows, and returns the metric. */
export function checkThreshold(sweep: Outline, question: ThresholdQuestion): string {
  const { target } = question;
  const name = checkAlong(sweep, question);
  if (!isNumber(target)) throw new InputError(`--target is ${showValue(target)}; it must be a number.`);
  const definition = metricOf(sweep, name);
  const [least, most] = definition ? rangeOf(definition) : [target, target];
  if (target >= least && target <= most) return name;
  throw new InputError(`--target is ${target}, but ${name} lies between ${least} and ${most}.`);
}

/** Gives the function that places a crossing on `along`. */
function locator(sweep: Outline, along: string, values: number[]): (crossing: Crossing) => number {
  const scales = new Map(Object.entries(sweep.study.scales));
  const spacing = spacingOf(sweep, along, values);
  const declared = sweep.columns.filter(({ name, role }) => role === 'derived' && scales.has(name));
  return ({ between: [a, b], share }) => {
    const moving = declared.filter(({ name }) => a.row[name] !== b.row[name]);
    if (scales.has(along) || moving.length !== 1)
      return valueAtShare(scales.get(along) ?? spacing, a.x, b.x, share);
    // The study declares a scale for what this axis sets, as decibels set a variance: cross there, then map back.
    const [{ name }] = moving;
    const scale = scales.get(name) as Scale;
    const [from, to] = [Number(a.row[name]), Number(b.row[name])];
    const isProportional = Math.abs(from * b.x - to * a.x) <= 1e-9 * Math.abs(from * b.x);
    if (isProportional) return valueAtShare(scale, a.x, b.x, share);
    return valueAtShare(spacing, a.x, b.x, shareOf('log', from, to, valueAtShare(scale, from, to, share)));
  };
}

/** Gives the function that turns a curve's cells into its rows: the cells themselves, or their means. */
function averager(sweep: Outline, cells: CellSource, options: OverOptions): (rows: Row[]) => Row[] {
  const { over } = options;
  if (over === undefined) return (rows) => rows;
  const isPoint = meanPointTest(sweep, over, cells);
  return (rows) =>
    [...summarise(sweep, { columns: cells.columns, rows }, axesOf(sweep, over), methodOf(options))].filter(
      isPoint,
    );
}

function notNumeric(along: string, value: Value): InputError {
  return new InputError(`--along needs a numeric parameter, but ${along} is ${showValue(value)}.`);
}

/** Unless `keepsCurves`, a curve keeps only its first row and its crossings, so that memory follows the answer. */
export function findThresholds(
  sweep: Outline,
  cells: CellSource,
  question: ThresholdQuestion,
  keepsCurves: boolean,
): Thresholds {
  const { along, target } = question;
  const metric = checkThreshold(sweep, question);
  const [moving, keys] = axesAlong(sweep, cells, question);
  if (!moving) {
    const [value] = cells.distinct(along);
    if (!isNumber(value)) throw notNumeric(along, value);
    throw new InputError(`--along: ${along} does not vary. The axes are: ${keys.join(', ')}.`);
  }
  const isExact = !metricOf(sweep, metric);
  const predicted = sweep.study.exact.find(({ name }) => name === metric)?.beside ?? metric;
  const scales = new Map(Object.entries(sweep.study.scales));
  const definition = metricOf(sweep, predicted);
  const scale =
    scales.get(metric) ?? scales.get(predicted) ?? (definition ? kindOf(definition).scale : 'linear');
  const averaged = averager(sweep, cells, question);
  const values = new Set<Value>();
  const placed: [Value, CurveThreshold][] = [];
  for (const group of cells.groups(keys)) {
    const rows = averaged(group);
    if (rows.length === 0) continue;
    const points: CurvePoint[] = [];
    for (const row of rows) {
      const x = row[along];
      const estimate = estimateIn(row, metric, isExact);
      values.add(x);
      if (estimate && isNumber(x))
        points.push({ value: estimate.value, lo: estimate.lo, hi: estimate.hi, x, row });
    }
    const crossings = crossingsOf(
      points.sort((a, b) => a.x - b.x),
      target,
      scale,
    );
    const note = noteOn({ rows, points, crossings }, target, noteColumn(sweep));
    const kept = keepsCurves ? { rows, points } : { rows: [rows[0]], points: [] };
    placed.push([group[0]._position, { ...kept, crossings, note, estimate: null }]);
  }
  const curves = inGridOrder(placed);
  const numbers = [...values].filter(isNumber);
  if (numbers.length === 0) throw notNumeric(along, curves[0].rows[0][along]);
  const locate = locator(sweep, along, numbers);
  for (const curve of curves) if (curve.crossings.length > 0) curve.estimate = locate(curve.crossings[0]);
  return { sweep, keys, metric, scale, curves };
}

function noteOn({ rows, points, crossings }: Curve, target: number, ownNote: string): string | null {
  const unfinished = rows.some((row) => unfinishedIn(row) > 0) ? ['has unfinished cells'] : [];
  if (points.length < 2) return ['fewer than two values', ...unfinished].join('; ');
  const [first] = crossings;
  // Only the points inside the interval can have kept it from being narrower.
  const inside = points.filter(
    ({ x }) => x > (first?.before?.x ?? -Infinity) && x < (first?.after?.x ?? Infinity),
  );
  const notes = [
    !first && `stays ${points[0].value > target ? 'above' : 'below'} the target`,
    crossings.length > 1 && `several crossings: the first of ${crossings.length}`,
    first && !(first.before && first.after) && 'no cell is clearly on one side',
    first?.between.some(isOnlyUpperLimit) && 'next to a cell with no events',
    inside.find(({ row }) => row[ownNote])?.row[ownNote],
  ];
  return [...notes.filter(Boolean), ...unfinished].join('; ') || null;
}

export function thresholdTable({ sweep, keys, curves }: Thresholds, { along }: ThresholdQuestion): RowList {
  const rows = curves.map((curve) => {
    const [first] = curve.crossings;
    const estimate = { value: curve.estimate ?? undefined, lo: first?.before?.x, hi: first?.after?.x };
    const remarks = { crossings: curve.crossings.length, note: curve.note };
    return { ...remarks, ...pick(curve.rows[0], keys), ...estimateColumns(along, estimate) };
  });
  const columns = [...new Set([...keys, ...withEnds(along), 'crossings', 'note'])];
  return { columns, rows, parameters: keys, labels: labelsOf(sweep) };
}
