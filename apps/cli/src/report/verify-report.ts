import { counted, grouped } from '@csweep/base';
import type { Verification } from '@csweep/runner';
import { showPoint } from '@csweep/sweep';
import type { RowOptions } from '../output/row-options';
import { printSummary } from './summary-output';

const CELLS_SHOWN = 10;

export function printVerification(
  { sweep, cells, revised }: Verification,
  options: RowOptions,
): Promise<void> {
  const differing = cells.filter(({ matches }) => !matches);
  const trials = cells.reduce((total, cell) => total + cell.trials, 0);
  const outcome =
    differing.length === 0
      ? 'All match the stored bits.'
      : `${grouped(differing.length)} of them ${differing.length === 1 ? 'differs' : 'differ'} from what is stored:`;
  const lines = [
    `${sweep}: reran ${counted(trials, 'trial')} of ${counted(cells.length, 'cell')}. ${cells.length > 0 ? outcome : ''}`.trim(),
    ...differing
      .slice(0, CELLS_SHOWN)
      .map(({ params, failure }) => `  ${showPoint(params) || 'the cell'}${failure ? `: ${failure}` : ''}`),
    ...(differing.length > CELLS_SHOWN ? ['  and more; --format csv lists them all'] : []),
    ...(revised > 0
      ? [`Left out ${counted(revised, 'cell')} that the study has revised; \`csweep resume\` runs them anew.`]
      : []),
  ];
  return printSummary(
    lines,
    cells.map(({ params, ...cell }) => ({ ...params, ...cell })),
    options,
  );
}
