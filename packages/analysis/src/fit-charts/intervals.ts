import type { Spec } from '../chart/frame';
import { inertLabel } from '../chart/words';
import { BLUE, captioned, GREY, ORANGE, quantity } from './parts';

interface Coefficient {
  name: string;
  value?: number;
  /** Null where there is no bound. */
  lo: number | null;
  hi: number | null;
  marked?: boolean;
}

/** A row per estimate, with its interval. One without bounds is dashed, from edge to edge. */
export function intervalChart(estimates: Coefficient[], axis: string, caption: string[]): Spec {
  const numbers = estimates.flatMap(({ value, lo, hi }) => [value ?? 0, lo ?? 0, hi ?? 0]);
  const [least, most] = [Math.min(0, ...numbers), Math.max(0, ...numbers)];
  const margin = 0.08 * (most - least) || 1;
  const domain = [least - margin, most + margin];
  const values = estimates.map(({ name, value, lo, hi, marked }) => ({
    name: inertLabel(name),
    value,
    lo: lo ?? domain[0],
    hi: hi ?? domain[1],
    bounded: lo !== null && hi !== null,
    colour: marked ? ORANGE : BLUE,
  }));
  const x = (field: string): Spec => quantity(field, axis, { scale: { domain, nice: false } });
  const row = {
    y: { field: 'name', type: 'nominal', title: null, sort: null },
    color: { field: 'colour', type: 'nominal', scale: null },
  };
  const strokeDash = { condition: { test: 'datum.bounded', value: [1, 0] }, value: [3, 3] };
  const layer = [
    {
      mark: { type: 'rule', strokeWidth: 2 },
      encoding: { ...row, x: x('lo'), x2: { field: 'hi' }, strokeDash },
    },
    ...['lo', 'hi'].map((end) => ({
      transform: [{ filter: 'datum.bounded' }],
      mark: { type: 'tick', thickness: 2, size: 9, opacity: 1 },
      encoding: { ...row, x: x(end) },
    })),
    { mark: { type: 'circle', size: 50, opacity: 1 }, encoding: { ...row, x: x('value') } },
    { data: { values: [{ zero: 0 }] }, mark: { type: 'rule', color: GREY }, encoding: { x: x('zero') } },
  ];
  const unbounded = values.every(({ bounded }) => bounded) ? [] : ['Dashed: the fit gives no bounds.'];
  return captioned({ data: { values }, width: 420, height: { step: 24 }, layer }, [...caption, ...unbounded]);
}
