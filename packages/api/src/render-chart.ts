import type { Spec } from '@csweep/analysis/chart/frame';
import { OperationError } from '@csweep/core/errors';
import { parse, View } from 'vega';
import { compile, type TopLevelSpec } from 'vega-lite';

/** About 300 dots an inch. */
const PNG_ZOOM = 3;
const MOST_PNG_WIDTH = 8000;

export async function svgOf(spec: Spec): Promise<string> {
  const view = new View(parse(compile(spec as unknown as TopLevelSpec).spec), { renderer: 'none' });
  try {
    return await view.toSVG();
  } finally {
    view.finalize();
  }
}

export async function pngOf(spec: Spec): Promise<Uint8Array> {
  const { Resvg } = await import('@resvg/resvg-js');
  const svg = await svgOf(spec);
  const width = Number(/width="([\d.]+)"/.exec(svg)?.[1]);
  const image = new Resvg(svg, {
    fitTo: { mode: 'width', value: Math.min(MOST_PNG_WIDTH, Math.round(PNG_ZOOM * width)) },
  });
  // Without a font, text is left out silently.
  if (!new Resvg('<svg xmlns="http://www.w3.org/2000/svg"><text y="9">x</text></svg>').getBBox()) {
    throw new OperationError(
      'this machine has no font to label a PNG with. Install one, such as Liberation Sans, or write an SVG.',
    );
  }
  return image.render().asPng();
}
