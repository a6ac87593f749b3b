// Two machines give the same bits only under the same release, arithmetic and study. A user's study can depend
// on anything in Node, so it needs the same major version too.
import { processName } from '@csweep/pool';
import { hashOfText, metricIdentity, type StudyShape } from '@csweep/sweep';
import type { RunInfo } from './messages';

const NODE = Number.parseInt(process.versions.node, 10);

export interface SharedStudy extends StudyShape {
  /** The hash of its code, unless it is built in. */
  source?: string;
}

/** The functions that JavaScript lets an engine approximate, whose last bits can depend on how Node was built. */
const APPROXIMATED = [
  'exp',
  'expm1',
  'log',
  'log1p',
  'log2',
  'log10',
  'pow',
  'cbrt',
  'hypot',
  'sin',
  'cos',
  'tan',
  'sinh',
  'tanh',
  'atan',
] as const;

function mathHash(): string {
  const points = Array.from({ length: 2000 }, (_, i) => (i + 1) / 97);
  return hashOfText(APPROXIMATED.map((name) => points.map((x) => Math[name](x, 3 - x))).join());
}

function outputsOf({ metrics, exact }: StudyShape): string {
  const outputs = [metrics.map(metricIdentity), exact.map(({ name }) => name)];
  return hashOfText(JSON.stringify(outputs));
}

export function runInfoOf(study: SharedStudy, release: string): RunInfo {
  const { name, version, source } = study;
  return {
    release,
    node: NODE,
    study: name,
    version,
    outputs: outputsOf(study),
    coordinator: processName(),
    source,
    math: mathHash(),
  };
}

/** The worker's own study for a run, or why it has none, in words that suit both machines' logs. */
export function studyFor(
  run: RunInfo,
  release: string,
  studies: readonly SharedStudy[],
): StudyShape | string {
  if (run.release !== release)
    return `the run is on csweep ${run.release} and the worker on ${release}. Install one release on both.`;
  if (run.math !== mathHash())
    return "the two machines' Math functions differ in their last bits. Use the same kind of processor and build of Node.";
  if (run.source !== undefined && run.node !== NODE)
    return `the run is on Node ${run.node} and the worker on Node ${NODE}. Use one major version on both.`;
  const named = studies.filter(({ name }) => name === run.study);
  const study = named.find(({ version }) => version === run.version);
  const fix = "Start the worker with --study and a copy of the run's study file.";
  if (named.length === 0) return `the worker does not have study ${run.study}. ${fix}`;
  if (!study) {
    const versions = named.map(({ version }) => version).join(', ');
    return `the run has version ${run.version} of study ${run.study} and the worker has version ${versions}. ${fix}`;
  }
  if (outputsOf(study) !== run.outputs)
    return `the worker's study ${run.study} has the same version but other metrics or exact values. ${fix}`;
  if (study.source === run.source) return study;
  return `the worker's study ${run.study} has the same version but other code. ${fix}`;
}
