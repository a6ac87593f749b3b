import type { RowSet } from '@csweep/analysis';
import type { AnchorFit, AnchorOptions } from '@csweep/fit';
import type { Command } from 'commander';
import { finiteNumber, wholeNumber } from '../../options';
import { addRowOptions } from '../../output/row-options';
import { columnNames, type FitFlags, fitMethod } from './options';
import { predictionRows } from './prediction-rows';

type Options = Omit<AnchorOptions, 'lambda'> & FitFlags & { lambda?: number[] | 'cv' };

const numberList = (text: string): number[] => text.split(',').map(finiteNumber);
const lambdaList = (text: string): number[] | 'cv' =>
  text.toLowerCase() === 'cv' ? 'cv' : [...new Set(numberList(text))];
const matrix = (text: string): number[][] => text.split(';').map(numberList);

/** A row per coefficient and score, and for each λ a column of values and two of their intervals. */
function rowsOf(fits: AnchorFit[]): RowSet {
  const [{ method, coefficients }] = fits;
  const scores = (['intercept', 'train_mse', 'test_mse', 'lambda_limit', 'lambda'] as const).filter(
    (name) => fits[0][name] != null && (name !== 'lambda' || fits[0].cv),
  );
  return {
    columns: [
      'method',
      'term',
      ...fits.map(({ lambda }) => (fits.length > 1 ? `lambda=${lambda}` : 'value')),
      ...fits.flatMap(({ lambda }) => (fits.length > 1 ? [`lo_${lambda}`, `hi_${lambda}`] : ['lo', 'hi'])),
    ],
    parameters: ['method'],
    rows: [
      ...Object.keys(coefficients).map((name) => [
        method,
        name,
        ...fits.map((fit) => fit.coefficients[name]),
        ...fits.flatMap(({ intervals }) => [intervals[name][0] ?? -Infinity, intervals[name][1] ?? Infinity]),
      ]),
      ...scores.map((name) => [
        method,
        `(${name})`,
        ...fits.map((fit) => fit[name]),
        ...fits.flatMap(() => [null, null]),
      ]),
    ],
  };
}

export function anchorMethod(fit: Command): void {
  const command = fitMethod(
    fit,
    'anchor',
    'regression that holds up when anchors shift, also from noisy proxies',
  )
    .option('--anchors <columns>', 'what shifts between training and use', columnNames)
    .option('--proxies <columns>', 'noisy measurements of unobserved anchors', columnNames)
    .option('--second-proxies <columns>', 'as many again, with independent noise', columnNames)
    .option(
      '--lambda <numbers>',
      'the penalty, several such as 0,1,5,40 (0 is least squares), or cv',
      lambdaList,
    )
    .option(
      '--groups <column>',
      'with --lambda cv, hold out each of its groups and take the least worst error',
    )
    .option('--group-bins <count>', "make the groups from that column's quantiles", wholeNumber(2))
    .option('--shift-mean <numbers>', 'aim at this mean of the anchors or proxies', numberList)
    .option('--shift-cov <rows>', "aim at this covariance of them, such as '2,0;0,1'", matrix)
    .option('--shift-like <file>', 'aim at their mean and covariance in this file')
    .option('--test <file>', 'report the mean squared error on this file')
    .option('--predict <file>', "print this file's rows with their predictions, in place of the fit")
    .option('--no-intercept', 'take moments about 0');
  addRowOptions(command).action(async (data: string, options: Options) => {
    const { anchorModels } = await import('@csweep/fit');
    const { noteAndDraw, printFits } = await import('./print-fit');
    const path = options.plot !== undefined;
    const { fits, predict } = anchorModels(data, { ...options, path }, options.lambda ?? []);
    await noteAndDraw(fits, options);
    if (options.predict === undefined) {
      const withoutPaths = fits.map((one) => ({ ...one, path: undefined }));
      return printFits(withoutPaths, rowsOf(fits), options);
    }
    const { writeRows } = await import('../../output/write-rows');
    await writeRows(predictionRows(fits, predict(options.predict)), options);
  });
}
