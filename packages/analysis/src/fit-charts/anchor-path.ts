import type { AnchorFit } from '@csweep/fit';
import type { Spec } from '../chart/frame';
import { inertLabel } from '../chart/words';
import { BLUE, captioned, GREEN, GREY, ORANGE, quantity } from './parts';

const MOST_PANELS = 24;

/** Coefficients and errors along a `path` of ascending λ, with a line at that of each of `fits`. */
export function anchorPathChart(path: AnchorFit[], fits: AnchorFit[]): Spec {
  const domain = [Number(path[0].lambda), Number(path[path.length - 1].lambda)];
  const ticks = [-1, 0, 1, 10, 100, 1e3, 1e4, 1e6].filter((tick) => tick >= domain[0] && tick <= domain[1]);
  const x = quantity('lambda', 'Penalty λ', {
    scale: { type: 'symlog', domain, nice: false },
    axis: { values: ticks.length > 1 ? ticks : domain, format: ',.6~f' },
  });
  const asked = {
    data: { values: fits.map(({ lambda }) => ({ lambda })) },
    mark: { type: 'rule', color: GREY, strokeDash: [4, 3] },
    encoding: { x },
  };
  const y = (field: string, title: string | null): Spec => quantity(field, title, { scale: { zero: false } });

  const names = Object.keys(path[0].coefficients);
  const panels = names.slice(0, MOST_PANELS).map((name) => ({
    title: { text: inertLabel(name), fontSize: 12, fontWeight: 'normal' },
    width: 200,
    height: 130,
    data: {
      values: path.map(({ lambda, coefficients, intervals }) => {
        const [lo, hi] = intervals[name];
        return { lambda, value: coefficients[name], lo, hi };
      }),
    },
    layer: [
      {
        mark: { type: 'area', color: BLUE, opacity: 0.2 },
        encoding: { x, y: y('lo', null), y2: { field: 'hi' } },
      },
      { mark: { type: 'line', color: BLUE }, encoding: { x, y: y('value', null) } },
      asked,
    ],
  }));

  const errors = [
    ...path.map(({ lambda, train_mse }) => ({ lambda, error: train_mse, on: 'training rows' })),
    ...path.map(({ lambda, test_mse }) => ({ lambda, error: test_mse, on: 'test rows' })),
    ...(fits[0]?.cv?.errors ?? []).map(({ lambda, worst_group_mse }) => ({
      lambda,
      error: worst_group_mse,
      on: 'worst held-out group',
    })),
  ].filter(({ error }) => error !== undefined);
  const color = {
    field: 'on',
    type: 'nominal',
    title: null,
    sort: null,
    scale: { range: [BLUE, ORANGE, GREEN] },
  };
  const errorPanel = {
    width: 450,
    height: 190,
    data: { values: errors },
    layer: [
      { mark: { type: 'line', point: true }, encoding: { x, y: y('error', 'Mean squared error'), color } },
      asked,
    ],
  };
  return captioned({ vconcat: [errorPanel, { concat: panels, columns: 3 }] }, [
    'Errors, and coefficients with 95% intervals. Dashed: the λ of the result.',
    'Where a band is missing, the data do not determine the coefficient.',
    ...(names.length > MOST_PANELS
      ? [`Only the first ${MOST_PANELS} of ${names.length} coefficients are drawn.`]
      : []),
  ]);
}
