import { type Command, Option } from 'commander';
import { finiteNumber, wholeNumber } from '../../options';
import { addRowOptions } from '../../output/row-options';
import type { IcpCommandOptions } from './icp-report';
import { fitMethod } from './options';

export function icpMethod(fit: Command): void {
  const command = fitMethod(fit, 'icp', 'find direct causes of the target by invariant causal prediction')
    .requiredOption('--env <column>', "the column that labels each row's environment")
    .option('--env-bins <count>', "make this many environments from that column's quantiles", wholeNumber(2))
    .option('--basis <name>', 'linear, or spline for smooth effects (default: linear)')
    .option('--test <name>', 'robust, normal, chow or ks (default: robust)')
    .option('--alpha <level>', 'the chance of reporting a non-cause (default: 0.05)', finiteNumber)
    .option('--max-size <count>', 'test only sets of at most this many predictors', wholeNumber(0))
    .addOption(
      new Option('--hidden', 'allow hidden confounders, and estimate coefficients directly').conflicts([
        'basis',
        'test',
        'maxSize',
      ]),
    )
    .option('--no-intercept', 'with --hidden, fit through the origin');
  addRowOptions(command).action(async (data: string, options: IcpCommandOptions) => {
    if (!options.intercept && !options.hidden) command.error('error: --no-intercept needs --hidden');
    const { reportHiddenIcp, reportIcp } = await import('./icp-report');
    await (options.hidden ? reportHiddenIcp : reportIcp)(data, options);
  });
}
