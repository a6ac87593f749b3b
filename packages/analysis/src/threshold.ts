import { InputError } from '@csweep/core/errors';
import type { Scale } from '@csweep/sweep/study';
import { showValue } from '@csweep/sweep/value';
import { type Crossing, type CurvePoint, crossingsOf } from './crossing';
import { estimateColumns, estimateIn } from './interval';
import { axesOf, axisBehind, checkMeasure, checkName, metricOf, type Outline, parametersOf } from './outline';
import { groupRows, isNumber, pick, type Row, type Table } from './rows';
import { shareOf, spacingOf, valueAtShare } from './scale';
import { rangeOf, unfinishedIn } from './summary';

export interface ThresholdQuestion {
  /** A numeric parameter. */
  along: string;
  target: number;
  /** A metric or an exact value; by default the study's first metric. */
  metric?: string;
  over?: string;
}

export interface CurveThreshold {
  rows: Row[];
  /** The rows that have a value, in order of the parameter. */
  points: CurvePoint[];
  crossings: Crossing[];
  /** The parameter at the first crossing. */
  estimate: number | null;
}

export interface Thresholds {
  /** The axes that tell curves apart. */
  keys: string[];
  metric: string;
  /** On which the metric is interpolated. */
  scale: Scale;
  curves: CurveThreshold[];
}

/** Checks what can be checked without rows, and returns the metric. */
export function checkThreshold(sweep: Outline, { along, target, metric, over }: ThresholdQuestion): string {
  checkName('--along', along, parametersOf(sweep), 'a parameter');
  if (along === over) throw new InputError(`${along} is both --along and --over. Change one.`);
  const name = checkMeasure(sweep, '--metric', metric);
  if (!isNumber(target)) throw new InputError(`--target is ${showValue(target)}; it must be a number.`);
  const definition = metricOf(sweep, name);
  const [least, most] = definition ? rangeOf(definition) : [target, target];
  if (target >= least && target <= most) return name;
  throw new InputError(`--target is ${target}, but ${name} lies between ${least} and ${most}.`);
}

/** Gives the function that places a crossing on `along`. */
function locator(sweep: Outline, rows: readonly Row[], along: string): (crossing: Crossing) => number {
  const { scales } = sweep.study;
  const spacing = spacingOf(sweep, along, rows.map((row) => row[along]).filter(isNumber));
  const declared = sweep.columns.filter(({ name, role }) => role === 'derived' && name in scales);
  return ({ between: [a, b], share }) => {
    const moving = declared.filter(({ name }) => a.row[name] !== b.row[name]);
    if (along in scales || moving.length !== 1)
      return valueAtShare(scales[along] ?? spacing, a.x, b.x, share);
    // The study declares a scale for what this axis sets, as decibels set a variance: cross there, then map back.
    const [{ name }] = moving;
    const [from, to] = [Number(a.row[name]), Number(b.row[name])];
    const isProportional = Math.abs(from * b.x - to * a.x) <= 1e-9 * Math.abs(from * b.x);
    if (isProportional) return valueAtShare(scales[name], a.x, b.x, share);
    return valueAtShare(
      spacing,
      a.x,
      b.x,
      shareOf('log', from, to, valueAtShare(scales[name], from, to, share)),
    );
  };
}

export function findThresholds(
  sweep: Outline,
  rows: readonly Row[],
  question: ThresholdQuestion,
): Thresholds {
  const { along, target, over } = question;
  const metric = checkThreshold(sweep, question);
  if (!rows.some((row) => isNumber(row[along]))) {
    throw new InputError(`--along needs a numeric parameter, but ${along} is ${showValue(rows[0][along])}.`);
  }
  const axes = axesOf(sweep, over);
  const moving = axisBehind(rows, along, axes);
  if (!moving) throw new InputError(`--along: ${along} does not vary. The axes are: ${axes.join(', ')}.`);
  const keys = axes.filter((axis) => axis !== moving);
  const isExact = !metricOf(sweep, metric);
  const predicted = sweep.study.exact.find(({ name }) => name === metric)?.beside ?? metric;
  const { scales } = sweep.study;
  const scale =
    scales[metric] ?? scales[predicted] ?? (metricOf(sweep, predicted)?.kind === 'rate' ? 'log' : 'linear');
  const locate = locator(sweep, rows, along);
  const curves = groupRows(rows, keys).map((curve) => {
    const points = curve
      .flatMap((row) => {
        const [x, estimate] = [row[along], estimateIn(row, metric, isExact)];
        return estimate && isNumber(x) ? { ...estimate, x, row } : [];
      })
      .sort((a, b) => a.x - b.x);
    const crossings = crossingsOf(points, target, scale);
    return { rows: curve, points, crossings, estimate: crossings.length > 0 ? locate(crossings[0]) : null };
  });
  return { keys, metric, scale, curves };
}

function noteOn({ rows, points, crossings }: CurveThreshold, target: number): string | null {
  const unfinished = rows.some((row) => unfinishedIn(row) > 0) ? ['has unfinished cells'] : [];
  if (points.length < 2) return ['fewer than two values', ...unfinished].join('; ');
  const [first] = crossings;
  const notes = [
    !first && `stays ${points[0].value > target ? 'above' : 'below'} the target`,
    crossings.length > 1 && `several crossings: the first of ${crossings.length}`,
    first && !(first.before && first.after) && 'no cell is clearly on one side',
    first?.between.some(({ value, hi }) => value === 0 && hi !== 0) && 'next to a cell with no events',
  ];
  return [...notes.filter(Boolean), ...unfinished].join('; ') || null;
}

export function thresholdTable({ keys, curves }: Thresholds, { along, target }: ThresholdQuestion): Table {
  const rows = curves.map((curve) => {
    const [first] = curve.crossings;
    const estimate = { value: curve.estimate ?? undefined, lo: first?.before?.x, hi: first?.after?.x };
    const remarks = { crossings: curve.crossings.length, note: noteOn(curve, target) };
    return { ...remarks, ...pick(curve.rows[0], keys), ...estimateColumns(along, estimate) };
  });
  const columns = [...new Set([...keys, along, `${along}_lo`, `${along}_hi`, 'crossings', 'note'])];
  return { columns, rows, parameters: keys };
}
