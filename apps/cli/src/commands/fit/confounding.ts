import type { ConfoundingOptions } from '@csweep/fit';
import type { Command } from 'commander';
import { addRowOptions } from '../../output/row-options';
import { type FitFlags, fitMethod } from './options';

export function confoundingMethod(fit: Command): void {
  const command = fitMethod(
    fit,
    'confounding',
    'how much of a regression is due to hidden common causes',
  ).option('--no-normalize', 'keep the predictors in their own units');
  addRowOptions(command).action(async (data: string, options: ConfoundingOptions & FitFlags) => {
    const { fitConfounding } = await import('@csweep/fit');
    const { noteAndDraw, printFits } = await import('./print-fit');
    const result = fitConfounding(data, options);
    await noteAndDraw(result, options);
    const columns = ['beta', 'beta_lo', 'beta_hi', 'theta', 'p_value', 'rows', 'predictors'];
    const rows = [{ ...result, theta: result.theta ?? 'inf', predictors: result.eigenvalues.length }];
    await printFits([result], { columns, rows }, options);
  });
}
