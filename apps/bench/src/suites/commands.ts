import type { Bench } from '../suite';

/** Each reading command, with the same job through the library. */
const JOBS: [args: string, call: string][] = [
  ['status', 'status()'],
  ['query -o rows.csv', 'query()'],
  ['query --group-by m', "query({ groupBy: ['m'] })"],
  ['sql SELECT*FROM"icp_mac"', "sql('SELECT * FROM icp_mac')"],
  ['threshold --along sigma2 --target 1e-3', "threshold({ along: 'sigma2', target: 1e-3 })"],
  ['compare --along m --over design_seed', "compare({ along: 'm', over: 'design_seed' })"],
  ['plot --over design_seed -o plot.svg', "plot({ over: 'design_seed' })"],
  ['plot --over design_seed -o plot.png', "plot({ over: 'design_seed', format: 'png' })"],
  ['report -o report.html', "report({ output: 'report.html' })"],
  ['plan sweep.json', "planSweep('sweep.json')"],
  ['replay', 'replayCell()'],
  ['studies', 'describeBuiltInStudies()'],
];

export default function commands(bench: Bench): void {
  for (const designs of [10, 100]) {
    const grid = {
      m: [4, 8],
      design_seed: `1..${designs}`,
      sigma2: { from: 0.5, to: 8, points: 10, scale: 'log' },
    };
    const size = `${20 * designs} cells`;
    const file = bench.write('sweep.json', { study: 'icp-mac', grid, fixed: { seed: bench.seed + designs } });
    bench.record({ name: 'run', size, ...bench.csweep('run', file) });
    for (const [args, call] of JOBS) {
      const library = bench.library(`await csweep.${call};`);
      const note = `library ${library.seconds.toPrecision(3)} s, ${Math.round(library.peakMegabytes)} MB`;
      bench.record({ name: args, size, ...bench.csweep(...args.split(' ')), note });
    }
    const serve =
      'const { url, close } = await csweep.serve({ port: 0 }); await (await fetch(url)).text(); await close();';
    bench.record({ name: 'serve() and one request', size, ...bench.library(serve) });
  }
}
