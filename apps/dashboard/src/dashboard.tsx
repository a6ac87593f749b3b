import type { SweepStatus } from '@csweep/results';
import { type JSX, render } from 'preact';
import { useEffect, useErrorBoundary } from 'preact/hooks';
import { useAddress, type ViewProps, viewOf, withView } from './address';
import { Explorer } from './explorer';
import { useOverview, useSweepData } from './polling';
import { Progress, stateOf } from './progress';
import { Provenance } from './provenance';
import { NO_ANSWER, type Source, sourceOf } from './source';
import { Button, Menu } from './widgets';
import { localTime } from './words';

function Results(props: ViewProps & { source: Source; status: SweepStatus }): JSX.Element {
  const { source, status, view, change } = props;
  const { value: data, fault } = useSweepData(source, status);
  const [error, retry] = useErrorBoundary();
  if (error) {
    const reset = (): void => {
      change({});
      retry();
    };
    return (
      <section>
        The choices in this address do not fit the sweep. <Button onClick={reset}>Reset them</Button>
      </section>
    );
  }
  return (
    <>
      {fault && fault !== NO_ANSWER && <p role="alert">{fault}</p>}
      {data?.rows && <Explorer sweep={data.outline} rows={data.rows} view={view} change={change} />}
      {data && !data.rows && (
        <section>
          This sweep has more cells than a page holds. Choose some as you start the server:{' '}
          <code>csweep serve --where "…"</code>
        </section>
      )}
      {data && <Provenance data={data} status={status} />}
    </>
  );
}

function Dashboard({ source }: { source: Source }): JSX.Element {
  const [state, setState] = useAddress();
  const { value: overview, fault } = useOverview(source);
  const sweeps = overview?.sweeps ?? [];
  const status =
    sweeps.find(({ sweep }) => sweep === state.sweep) ?? sweeps.find(({ live }) => live) ?? sweeps.at(-1);
  const name = status?.sweep;
  useEffect(() => {
    if (name === undefined) return;
    document.title = `${name} · csweep`;
    // Once shown, a sweep stays, also when its run ends or another begins.
    if (name !== state.sweep) setState({ ...state, sweep: name });
  });
  if (!overview || !status)
    return (
      <main>
        <p role="alert">{fault ?? (overview && 'The database holds no sweep yet.')}</p>
      </main>
    );
  const choices = sweeps.map(({ sweep }): [string, string] => [sweep, sweep]);
  const badge = fault ? 'out of contact' : stateOf(status);
  return (
    <main>
      <header>
        <h1>
          {sweeps.length > 1 ? (
            <Menu
              name="Sweep"
              choices={choices}
              value={status.sweep}
              choose={(sweep) => setState({ ...state, sweep })}
            />
          ) : (
            status.sweep
          )}
        </h1>
        <div class="summary">
          <span class={`badge ${badge.split(' ')[0]}`}>{badge}</span>
          <span class="quiet">
            {status.study}, {source.isLive ? 'updated' : 'as of'} {localTime(overview.time)}
          </span>
        </div>
      </header>
      {fault && <p role="alert">{fault}</p>}
      <Progress status={status} />
      <Results
        key={status.sweep}
        source={source}
        status={status}
        view={viewOf(state, status.sweep)}
        change={(view) => setState(withView(state, status.sweep, view))}
      />
    </main>
  );
}

const source = sourceOf(JSON.parse(document.getElementById('embedded')?.textContent ?? 'null'));
render(<Dashboard source={source} />, document.body.appendChild(document.createElement('div')));
