import { formatDuration, grouped } from '@csweep/base';
import type { SweepData, SweepStatus } from '@csweep/results';
import { isRecord, type SweepSpec } from '@csweep/sweep';
import type { JSX } from 'preact';
import { PlainTable } from './widgets';
import { localTime } from './words';

const SECTIONS = ['name', 'study', 'cases', 'grid', 'fixed', 'derive', 'where', 'stop', 'paired', 'keep'];

/** A section of a sweep file. JSON is YAML too, and keeps an axis on one line. */
function sectionText(key: string, value: unknown): string {
  if (!isRecord(value)) return `${key}: ${JSON.stringify(value)}`;
  return [
    `${key}:`,
    ...Object.entries(value).map(([name, item]) => `  ${name}: ${JSON.stringify(item)}`),
  ].join('\n');
}

function sweepFile(spec: SweepSpec): string {
  // The cases are the grid's first axis, which the file does not write.
  const written: Record<string, unknown> = {
    ...spec,
    grid: Object.fromEntries(Object.entries(spec.grid).slice(spec.cases ? 1 : 0)),
  };
  return SECTIONS.filter((key) => Object.keys(written[key] ?? {}).length > 0)
    .map((key) => sectionText(key, written[key]))
    .join('\n');
}

export function Provenance({ data, status }: { data: SweepData; status: SweepStatus }): JSX.Element {
  const {
    outline: { spec, study },
    files,
    where,
  } = data;
  const runs = status.runs.map((run, i) => ({
    key: `${run.started_at} ${run.host} ${run.pid}`,
    cells: [
      localTime(run.started_at),
      run.progress ? formatDuration(run.progress.seconds) : '',
      run.outcome ?? (status.live && i === 0 ? 'running' : 'killed'),
      run.host,
      run.csweep_version,
      run.node_version,
      run.command ?? '',
    ],
  }));
  return (
    <section class="provenance">
      <h2>Sweep</h2>
      <p>
        Study {study.name}, version {study.version}. {study.description}
      </p>
      {spec.extra.length > 0 && (
        <p>{grouped(spec.extra.length)} cells were added to the grid by refinement.</p>
      )}
      {where !== undefined && <p>This page holds only the cells where {where}.</p>}
      {Object.entries(files).map(([path, hash]) => (
        <p key={path}>
          Input {path} has the hash {hash}.
        </p>
      ))}
      <pre>{sweepFile(spec)}</pre>
      <h2>Latest runs</h2>
      <PlainTable header={['Started', 'Took', 'Outcome', 'Host', 'csweep', 'Node', 'Command']} rows={runs} />
    </section>
  );
}
