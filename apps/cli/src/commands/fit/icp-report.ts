import { fitHiddenIcp, fitIcp, type HiddenIcpOptions, type IcpFit, type IcpOptions } from '@csweep/fit';
import { formatOf, writeOutput, writeRows } from '../../output/write-rows';
import type { FitFlags } from './options';
import { noteAndDraw, printFits, printNotes } from './print-fit';

export type IcpCommandOptions = IcpOptions & HiddenIcpOptions & FitFlags & { hidden?: boolean };

const SETS_SHOWN = 8;

/** Reports on standard error once a search has run for a second: in place on a terminal, else in rare lines. */
function searchProgress(): { update(tested: number, total: number): void; clear(): void } {
  const { stderr } = process;
  // The clock starts with the search, after the file is read.
  let start = 0;
  let next = 0;
  return {
    update(tested: number, total: number): void {
      const now = performance.now();
      if (start === 0) [start, next] = [now, now + 1000];
      if (now < next || tested === total) return;
      next = now + (stderr.isTTY ? 200 : 10_000);
      const seconds = Math.ceil(((now - start) / 1000) * (total / tested - 1));
      const line = `Tested ${tested} of ${total} sets (${Math.floor((100 * tested) / total)}%), about ${seconds} s left`;
      stderr.write(stderr.isTTY ? `\r${line}\x1b[K` : `${line}\n`);
    },
    clear(): void {
      if (stderr.isTTY) stderr.write('\r\x1b[K');
    },
  };
}

const COMPARED: Record<IcpFit['test'], string> = {
  robust: 'mean and spread',
  normal: 'mean and variance',
  chow: 'mean squared error',
  ks: 'distribution',
  logistic: 'rate',
};

/** An accepted empty set is a failure to reject, which small environments all but ensure. */
function emptySetVerdict({ test, environments, detectable_shift }: IcpFit): string {
  const rows = environments.map((environment) => environment.rows).sort((a, b) => a - b);
  const sizes = [...new Set([rows[0], rows.at(-1)])].join(' to ');
  return (
    `No cause can be singled out: the set of no predictors is not rejected. That test compared the target's\n` +
    `${COMPARED[test]} in each of ${rows.length} environments, of ${sizes} rows, with the rest. ` +
    'It does not show that they are the same:\n' +
    `in one of median size, the mean must shift by ${detectable_shift.toPrecision(2)} standard deviations ` +
    'to be found four times in five.'
  );
}

function verdict(fit: IcpFit): string {
  const { estimate, accepted, unconfirmed, basis } = fit;
  if (estimate === null) {
    const curved =
      basis === 'linear' ? 'an effect may not be linear (see --basis spline)' : 'effects may interact';
    return (
      'The model is rejected: no set of predictors explains the target in the same way in every environment, so\n' +
      'nothing can be said about its causes. An environment may act on the target directly, a cause may be\n' +
      `missing from the data (see --hidden), or ${curved}.`
    );
  }
  if (estimate.length > 0) {
    const doubt = `\nThe finding of ${unconfirmed.join(', ')} stands only if all effects are linear: see --basis spline.`;
    return `Direct causes found: ${estimate.join(', ')}. There may be others.${unconfirmed.length > 0 ? doubt : ''}`;
  }
  return accepted[0].length === 0
    ? emptySetVerdict(fit)
    : 'No cause can be singled out: no predictor is in every accepted set.';
}

function summary(fit: IcpFit): string[] {
  const { accepted, sets_accepted, sets_tested, test, alpha } = fit;
  const shown = accepted.slice(0, SETS_SHOWN).map((set) => `  {${set.join(', ')}}`);
  if (sets_accepted > shown.length)
    shown.push(`  and ${sets_accepted - shown.length} more; see --format json`);
  const count = `${sets_accepted} of ${sets_tested} sets are accepted by the ${test} test at alpha = ${alpha}`;
  return [verdict(fit), count + (shown.length > 0 ? ':' : '.'), ...shown];
}

/** In pieces, since a million sets would not fit in one string. */
function* asJson({ accepted, ...rest }: IcpFit, indented: boolean): Generator<string> {
  const line = indented ? '\n  ' : '';
  yield `${JSON.stringify(rest, null, indented ? 2 : 0)
    .slice(0, -1)
    .trimEnd()},${line}"accepted": [`;
  for (const [i, set] of accepted.entries())
    yield `${i > 0 ? ',' : ''}${line && `${line}  `}${JSON.stringify(set)}`;
  yield indented ? '\n  ]\n}\n' : ']}\n';
}

export async function reportIcp(data: string, options: IcpCommandOptions): Promise<void> {
  const progress = searchProgress();
  const fit = fitIcp(data, { ...options, onProgress: progress.update });
  progress.clear();
  const format = formatOf(options);
  await noteAndDraw(fit, options);
  if (format === 'table' && options.output === undefined)
    await writeOutput([`${summary(fit).join('\n')}\n\n`]);
  else if (!fit.estimate?.length) printNotes([verdict(fit)]);
  if (format === 'json' || format === 'ndjson')
    return writeOutput(asJson(fit, format === 'json'), options.output);
  const rows = fit.variables.map((row) => ({ ...row, cause: fit.estimate?.includes(row.name) ?? null }));
  const columns = ['name', 'cause', 'p_value', ...(fit.basis === 'linear' ? ['lo', 'hi'] : [])];
  return writeRows({ columns, rows }, options);
}

export async function reportHiddenIcp(data: string, options: IcpCommandOptions): Promise<void> {
  const fit = fitHiddenIcp(data, options);
  await noteAndDraw(fit, options);
  const columns = ['name', 'coefficient', 'p_value', 'lo', 'hi'];
  return printFits([fit], { columns, rows: fit.variables }, options);
}
