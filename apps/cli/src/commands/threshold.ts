import { extname } from 'node:path';
import type { RowList } from '@csweep/analysis';
import { counted } from '@csweep/base';
import type { ThresholdOptions } from '@csweep/results';
import type { Command } from 'commander';
import { numberOrPercentage } from '../options';
import { addCellOptions, metricOption } from '../output/cell-options';
import { addChartOptions, reportChart } from '../output/chart-options';
import { addRowOptions, type RowOptions } from '../output/row-options';
import { say } from '../report/words';
import { addRunOptions, type RunFlags } from '../run-options';

type Flags = ThresholdOptions & RowOptions & RunFlags & { refine?: number | true };

/** `json` means rows here, so only these ask for a chart. */
function isPicture({ format, output = '' }: RowOptions): boolean {
  return /(^|\.)(svg|png|pdf)$/i.test(format ?? extname(output));
}

async function refine(flags: Flags): Promise<RowList> {
  const { refineThreshold } = await import('@csweep/api');
  const { runSession } = await import('../run-session');
  const tolerance = flags.refine === true ? undefined : flags.refine;
  const { thresholds, added, unresolved, outcome } = await runSession(flags, (options) =>
    refineThreshold({
      ...(flags as ThresholdOptions),
      ...options,
      tolerance,
      // Every round is a run, and announcing each would bury the answer.
      onEvent: (event) => event.type !== 'start' && options.onEvent?.(event),
    }),
  );
  if (!flags.quiet) say(`Added ${counted(added, 'cell')} near the crossings.`);
  if (outcome === 'time-limit' || outcome === 'interrupted') {
    say('To go on refining, run this command again.');
  } else if (unresolved > 0) {
    say(
      `${unresolved} of ${thresholds.rows.length} thresholds did not reach the tolerance: cells that near the ` +
        'crossing cannot be told from the target. Raise stop.max_trials or, with --over, add replicates.',
    );
  }
  return thresholds;
}

export function thresholdCommand(program: Command): void {
  const command = program
    .command('threshold')
    .description('find where each curve crosses a target; -o with .svg, .png or .pdf draws the crossings')
    .requiredOption('--along <parameter>', 'the numeric parameter to solve for')
    .requiredOption('--target <value>', 'the value to cross, as in 1e-3', numberOrPercentage)
    .addOption(metricOption());
  addChartOptions(addRowOptions(addCellOptions(command), isPicture))
    .optionsGroup('Refining:')
    .option(
      '--refine [tolerance]',
      'run new cells until each interval is at most this share of its estimate wide (default: 0.02)',
      numberOrPercentage,
    );
  addRunOptions(command).action(async (sweep: string | undefined, flags: Flags) => {
    const options = { ...flags, sweep };
    const { plotThreshold, thresholdsOf } = await import('@csweep/results');
    const refined = flags.refine === undefined ? undefined : await refine(options);
    if (!isPicture(flags))
      return (await import('../output/write-rows')).writeRows(refined ?? thresholdsOf(options), flags);
    const { output = '-' } = flags;
    reportChart((await plotThreshold({ ...options, output } as ThresholdOptions)).remarks, output);
  });
}
