import {
  type Chart,
  type ChartOptions,
  chartOf,
  type Outline,
  type Row,
  uncrowded,
  withRaisedExponents,
} from '@csweep/analysis';
import { messageOf } from '@csweep/base';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { parse, View } from 'vega';
import { expressionInterpreter } from 'vega-interpreter';
import { compile, type TopLevelSpec } from 'vega-lite';
import { download } from './download';
import { Button } from './widgets';
import { inPageWords } from './words';

/** More marks than this are quicker on a canvas. */
const MOST_SVG_MARKS = 3000;

interface Props {
  sweep: Outline;
  points: Row[];
  /** The points without any filter. */
  allPoints: Row[];
  options: ChartOptions;
}

/** Series and their colours go by the unfiltered points, so that a filter moves neither. */
function describe({ sweep, points, allPoints, options }: Props, room: number): Chart {
  if (points.length === 0) throw new Error('the filters leave no cell.');
  if (points.every(({ state }) => state === 'failed')) throw new Error('every selected cell has failed.');
  const { rows, remarks } = uncrowded(sweep, points, options);
  // The remarks go into the caption too, so that a download holds them.
  const { spec } = chartOf(sweep, rows, options, { room, allRows: allPoints, notes: remarks });
  return { spec, remarks };
}

function render({ spec }: Chart, container: HTMLElement): Promise<View> {
  const marks = (spec.data as { values: object[] }).values.length;
  // The interpreter spares the page from having to allow eval.
  const runtime = parse(compile(spec as unknown as TopLevelSpec).spec, undefined, { ast: true });
  const renderer = marks > MOST_SVG_MARKS ? 'canvas' : 'svg';
  const view = new View(runtime, { expr: expressionInterpreter, renderer, container });
  view.tooltip((_handler, _event, _item, fields: Record<string, string> | null) => {
    const known = Object.entries(fields ?? {}).filter(([, text]) => !/^(|null|undefined|NaN)$/.test(text));
    container.title = known.map((field) => field.join(': ')).join('\n');
  });
  return view.runAsync();
}

export function ChartPanel(props: Props): JSX.Element {
  const { sweep, points, allPoints, options } = props;
  const box = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState(0);
  const [drawn, setDrawn] = useState<{ chart?: Chart; view?: View; fault?: string }>({});
  const { chart, view, fault } = drawn;

  useLayoutEffect(() => {
    const measure = (): void => setRoom(Number(box.current?.clientWidth));
    measure();
    addEventListener('resize', measure);
    return () => removeEventListener('resize', measure);
  }, []);

  useLayoutEffect(() => {
    let isOutdated = false;
    async function draw(): Promise<void> {
      const target = document.createElement('div');
      const chart = describe({ sweep, points, allPoints, options }, room);
      const view = await render(chart, target);
      if (isOutdated) return void view.finalize();
      // In one step, which keeps the box's scroll position.
      box.current?.replaceChildren(target);
      setDrawn({ chart, view });
    }
    if (room > 0) {
      draw().catch((error: unknown) => {
        if (isOutdated) return;
        box.current?.replaceChildren();
        setDrawn({ fault: `No chart: ${messageOf(error)}` });
      });
    }
    return () => {
      isOutdated = true;
    };
  }, [sweep, points, allPoints, options, room]);

  useLayoutEffect(() => () => view?.finalize(), [view]);

  const save = (extension: string, content: BlobPart | null): void =>
    download(`${sweep.name}.${extension}`, content ?? '');
  return (
    <div class="chart-panel">
      <div ref={box} class="chart scroll" role="img" aria-label="Chart" />
      <p class="quiet" role="status">
        {inPageWords(fault ?? chart?.remarks.join(' ') ?? '')}
      </p>
      {chart && view && (
        <div class="actions">
          <Button onClick={async () => save('svg', withRaisedExponents(await view.toSVG()))}>
            Download SVG
          </Button>
          <Button onClick={async () => (await view.toCanvas(3)).toBlob((blob) => save('png', blob))}>
            Download PNG
          </Button>
          <Button onClick={() => save('vl.json', JSON.stringify(chart.spec))}>Download Vega-Lite</Button>
        </div>
      )}
    </div>
  );
}
