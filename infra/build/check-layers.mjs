// Data flows one way: each package may import only those listed for it.
import { cruise } from 'dependency-cruiser';
import extractTSConfig from 'dependency-cruiser/config-utl/extract-ts-config';

const GENERIC_CORE = 'core/src/(errors|suggest|numeric)';
const MAY_IMPORT = {
  core: [],
  table: [GENERIC_CORE],
  sweep: [GENERIC_CORE],
  studies: ['core', 'sweep', 'table'],
  store: [GENERIC_CORE, 'sweep'],
  pool: [GENERIC_CORE, 'sweep'],
  cluster: [GENERIC_CORE, 'sweep', 'pool'],
  analysis: [GENERIC_CORE, 'sweep'],
};

const forbidden = [
  ...Object.entries(MAY_IMPORT).map(([name, allowed]) => ({
    name: `layer-${name}`,
    from: { path: `^packages/${name}/` },
    to: { path: '^(packages|apps)/', pathNot: `^packages/(${[name, ...allowed].join('|')})` },
  })),
  { name: 'packages-ignore-apps', from: { path: '^packages/' }, to: { path: '^apps/' } },
  {
    name: 'no-io',
    from: { path: '^packages/(core|sweep|analysis)/' },
    to: { dependencyTypes: ['core'], pathNot: '^(node:)?crypto$' },
  },
  { name: 'core-has-no-node-api', from: { path: '^packages/core/' }, to: { dependencyTypes: ['core'] } },
  { name: 'no-cycles', from: {}, to: { circular: true } },
  { name: 'resolvable', from: {}, to: { couldNotResolve: true, path: '^(\\.|@csweep)' } },
].map((rule) => ({ severity: 'error', ...rule }));

const { output } = await cruise(
  ['packages', 'apps'],
  {
    validate: true,
    ruleSet: { forbidden, options: { tsConfig: { fileName: 'tsconfig.json' } } },
    exclude: '\\.(test|oracle)\\.ts$|/dist/',
    doNotFollow: 'node_modules',
    tsPreCompilationDeps: true,
  },
  undefined,
  { tsConfig: extractTSConfig('tsconfig.json') },
);
const { violations, totalCruised } = output.summary;
for (const { rule, from, to } of violations) console.error(`${rule.name}: ${from} -> ${to}`);
console.log(`${totalCruised} modules, ${violations.length} layering violations`);
// With a TypeScript that it does not support, dependency-cruiser reads nothing and reports success.
if (violations.length > 0 || !output.modules.some(({ source }) => source.endsWith('.ts'))) process.exit(1);
