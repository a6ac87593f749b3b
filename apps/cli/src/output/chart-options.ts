import type { Command } from 'commander';
import { wholeNumber } from '../options';
import { nameList } from './cell-options';

/** Adds the options that say how a chart looks. */
export function addChartOptions(command: Command): Command {
  return command
    .optionsGroup('Drawing:')
    .option('--x <column>', 'the horizontal axis (default: the axis with most values)')
    .option('--series <a,b>', 'a colour for each value of these', nameList)
    .option('--facet <a,b>', 'a panel for each value of these', nameList)
    .option('--x-scale <scale>', 'linear or log (default: to suit the values)')
    .option('--y-scale <scale>', "linear or log; of a heat map, its colours' scale")
    .option('--x-range <from,to>', 'the ends of the horizontal axis, as in 0,4')
    .option('--y-range <from,to>', 'the ends of the vertical axis, as in 1e-9,1')
    .option('--x-label <text>', "the horizontal axis's title")
    .option('--y-label <text>', "the vertical axis's title")
    .option('--title <text>', 'a title above the chart')
    .option('--no-caption', 'leave out the lines under the chart')
    .option('--width <points>', 'of one panel', wholeNumber(1))
    .option('--height <points>', 'of one panel', wholeNumber(1));
}

export function reportChart(remarks: string[], output: string): void {
  for (const remark of remarks) console.error(remark);
  if (output !== '-') console.error(`Wrote ${output}.`);
}
