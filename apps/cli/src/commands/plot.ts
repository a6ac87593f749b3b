import type { PlotOptions } from '@csweep/results';
import type { Command } from 'commander';
import { numberOrPercentage } from '../options';
import { addSelectionOptions, nameList } from '../output/cell-options';
import { addChartOptions, reportChart } from '../output/chart-options';

export function plotCommand(program: Command): void {
  const command = program
    .command('plot')
    .description('draw curves with their intervals and bounds, a scatter or a heat map')
    .argument('[sweeps...]', 'may be left out when the database holds one')
    .option('--y <a,b>', 'columns or expressions to draw; a parameter gives a heat map', nameList)
    .option('--color <column>', "what a heat map shows (default: the study's first metric)")
    .option('--target <value>', "draw this value's contour or level line", numberOrPercentage);
  addSelectionOptions(command)
    .option('--format <format>', 'svg, png, pdf, or json for Vega-Lite (default: by the extension of -o)')
    .option('-o, --output <file>', 'the file (default: standard output, or plot.svg on a terminal)');
  addChartOptions(command).action(async (sweep: string[], options: PlotOptions) => {
    const { plot } = await import('@csweep/results');
    const output = options.output ?? (process.stdout.isTTY ? `plot.${options.format ?? 'svg'}` : '-');
    reportChart((await plot({ ...options, sweep, output })).remarks, output);
  });
}
