import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchBrowser } from '../../../../test/support/browser';
import type { Bench } from '../suite';

const SIZE = '1,000,000 icp-mac cells';

/** From the start of each action to the frame after it. */
async function timePage(bench: Bench, file: string): Promise<void> {
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage();
    const actions: Record<string, () => Promise<unknown>> = {
      open: () =>
        page.goto(pathToFileURL(file).href).then(() => page.waitForSelector('.chart :is(svg, canvas)')),
      'change an axis': () => page.getByLabel('X axis').selectOption('n'),
      sort: () => page.getByRole('button', { name: 'p_err', exact: true }).dispatchEvent('click'),
      filter: () =>
        page.getByRole('group', { name: 'envs' }).getByRole('checkbox').first().dispatchEvent('click'),
    };
    for (const [name, act] of Object.entries(actions)) {
      const started = performance.now();
      await act();
      await page.evaluate('new Promise((done) => requestAnimationFrame(() => setTimeout(done)))');
      bench.record({
        name: `page: ${name}`,
        size: '100,000 cells',
        seconds: (performance.now() - started) / 1000,
      });
    }
  } finally {
    await browser.close();
  }
}

/** Reading results back, from the widest rows that a built-in study has. */
export default async function rows(bench: Bench): Promise<void> {
  const grid = {
    m: [2, 3],
    envs: [1, 2],
    n: { from: 10, to: 500, step: 10 },
    design_seed: '1..50',
    sigma2: { from: 30, to: 3000, points: 100, scale: 'log' },
  };
  const sweep = {
    study: 'icp-mac',
    grid,
    fixed: { estimator: 'plain', seed: bench.seed },
    stop: { trials: 100 },
  };
  bench.csweep('run', bench.write('million.json', sweep));

  const jobs: [name: string, args: string[], peer?: string][] = [
    [
      'query --where',
      ['query', '--where', 'n = 20 and sigma2 > 100 and p_err < 0.6', '-o', 'out.csv'],
      'filter',
    ],
    ['query --where, no axis', ['query', '--where', 'p_err < 0.001', '-o', 'out.csv'], 'search'],
    ['query --group-by', ['query', '--group-by', 'sigma2', '-o', 'out.csv'], 'group'],
    ['query --over', ['query', '--over', 'design_seed', '-o', 'out.csv']],
    ['export CSV', ['query', '-o', 'out.csv'], 'export'],
    ['export Parquet', ['query', '-o', 'out.parquet']],
    ['threshold', ['threshold', '--along', 'sigma2', '--target', '0.5', '-o', 'out.csv']],
    ['compare --over', ['compare', '--along', 'm', '--over', 'design_seed', '-o', 'out.csv']],
    ['plan', ['plan', 'million.json']],
    ['plot --over', ['plot', '--where', 'n = 100', '--over', 'design_seed', '-o', 'out.svg']],
    ['report of a tenth', ['report', '--where', 'design_seed <= 5']],
  ];
  for (const [name, args, job] of jobs) {
    const peer =
      job === undefined
        ? undefined
        : { name: 'Python sqlite3', ...bench.python('rows.py', 'results.db', job) };
    bench.record({ name, size: SIZE, ...bench.csweep(...args), peer });
  }
  await timePage(bench, join(bench.dir, 'report.html'));
}
