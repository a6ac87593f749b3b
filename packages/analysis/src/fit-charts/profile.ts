import type { ConfoundingFit } from '@csweep/fit';
import type { Spec } from '../chart/frame';
import { BLUE, captioned, ORANGE, quantity } from './parts';

/** Values of β with a log-likelihood this far below the peak are ruled out many times over. */
const DEEPEST = -12;

export function profileChart({ beta, beta_lo, beta_hi, published, profile }: ConfoundingFit): Spec {
  const x = quantity('beta', 'Confounding strength β', { scale: { domain: [0, 1] } });
  const lowest = Math.max(DEEPEST, Math.min(-3, ...profile.map(({ log_likelihood }) => log_likelihood)));
  const y = quantity('log_likelihood', 'Log-likelihood less its maximum', {
    scale: { domain: [lowest, 0.5], nice: false },
  });
  const lineAt = (at: number, style: Spec): Spec => ({
    data: { values: [{ beta: at }] },
    mark: { type: 'rule', strokeWidth: 1.5, ...style },
    encoding: { x },
  });
  const layer = [
    {
      data: { values: [{ beta: beta_lo, hi: beta_hi }] },
      mark: { type: 'rect', color: BLUE, opacity: 0.15 },
      encoding: { x, x2: { field: 'hi' } },
    },
    { data: { values: profile }, mark: { type: 'line', color: BLUE, clip: true }, encoding: { x, y } },
    lineAt(beta, { color: BLUE }),
    lineAt(published.beta, { color: ORANGE, strokeDash: [4, 3] }),
  ];
  return captioned({ width: 420, height: 280, layer }, [
    'The profile likelihood, the estimate and its 95% interval. Dashed: the published estimate.',
  ]);
}
