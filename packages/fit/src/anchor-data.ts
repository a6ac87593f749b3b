import { InputError } from '@csweep/base';
import { type AnchorMethod, isCross } from '@csweep/core/anchor';
import { blockOf, rowProducts, SymmetricEigen, whiten } from '@csweep/core/numeric';
import type { PathOptions } from './anchor-options';
import type { Data } from './data';
import { type Group, HeldOutGroups } from './held-out';
import { about, type Moments, pooled } from './moments';
import { requireFewTerms, requireFullRank, requireModerate } from './read-moments';
import { variablesOf } from './roles';
import { type Scan, scanData } from './scan';
import { Subsamples } from './subsamples';
import { namesOf, type Term, termsOf } from './variable';

/** What an anchor fit needs of its data. All moments are in the solver's order: X, Y, T, Z. */
export interface AnchorData {
  scan: Scan;
  x: Term[];
  y: Term[];
  /** The anchors or first proxies, and the second proxies. */
  t: Term[];
  z: Term[];
  training: Moments;
  /** What the solver is to use: `training`, or without an intercept, its moments about 0. */
  moments: Moments;
  subsamples: Moments[];
  /** Empty without `groups`. */
  groups: Group[];
}

/** S_ZW is singular when the least canonical correlation of the two sets is 0. */
function requireRelated({ scan, x, t, z, moments }: AnchorData, firstFactor: Float64Array): void {
  if (t.length !== z.length) {
    throw new InputError(
      `cross-proxy methods need as many second proxies as first, but there are ${z.length} (${namesOf(z)}) ` +
        `against ${t.length} (${namesOf(t)}).`,
    );
  }
  const [q, start] = [t.length, x.length + 1];
  const secondFactor = requireFullRank(blockOf(moments.covariance, start + q, q), z, 'second proxies', scan);
  const correlations = blockOf(moments.covariance, start + q, q, start);
  whiten(correlations, q, secondFactor, firstFactor);
  const squared = new Float64Array(q * q);
  rowProducts(correlations, correlations, q, q, 'full', squared);
  if (Math.min(...new SymmetricEigen(q).decompose(squared)) > 1e-14) return;
  throw new InputError(
    `${scan.name}: the covariance between the proxies (${namesOf(t)}) and the second proxies (${namesOf(z)}) ` +
      'does not have full rank. Both sets must measure the same anchors.',
  );
}

function requireRanks(data: AnchorData, method: AnchorMethod, role: string): void {
  const { scan, x, t, moments } = data;
  requireFullRank(blockOf(moments.covariance, 0, x.length), x, 'predictors', scan);
  const factor = requireFullRank(blockOf(moments.covariance, x.length + 1, t.length), t, role, scan);
  if (isCross(method)) requireRelated(data, factor);
}

/** Reads the data once, and checks that `method` can be fitted to them. */
export function readAnchorData(source: Data, options: PathOptions, method: AnchorMethod): AnchorData {
  const { anchors, proxies, secondProxies = [], groups: column, groupBins, intercept = true } = options;
  const role = anchors?.length ? 'anchors' : 'proxies';
  const roleOptions = {
    ...options,
    env: undefined,
    groups: { [role]: (anchors?.length ? anchors : proxies) ?? [], 'second proxies': secondProxies },
    heldOut: column === undefined ? undefined : { column, isLabel: groupBins === undefined },
  };
  let random: Subsamples | undefined;
  let heldOut: HeldOutGroups | undefined;
  const scan = scanData(source, roleOptions, (roles, file) => {
    const variables = variablesOf(roles);
    requireFewTerms(variables);
    random ??= new Subsamples(variables);
    heldOut ??= roles.heldOut && new HeldOutGroups(variables, roles.heldOut, file, groupBins);
    random.add();
    heldOut?.add();
  });

  const { predictors, target, groups } = scan.roles;
  const [x, y, t, z] = [predictors, [target], ...Object.values(groups)].map(termsOf);
  const indicator = [...x, ...t, ...z].find(({ level }) => level !== undefined);
  if (!intercept && indicator) {
    throw indicator.variable.error(
      scan.name,
      'holds categories, which need an intercept. Drop --no-intercept.',
    );
  }
  const terms = [...x, ...y, ...t, ...z];
  const subsamples = (random as Subsamples).of(terms);
  const training = requireModerate(subsamples.reduce(pooled), terms, scan.name);
  const moments = intercept ? training : about(training);
  const data = { scan, x, y, t, z, training, moments, subsamples, groups: heldOut?.of(terms) ?? [] };
  requireRanks(data, method, role);
  return data;
}
