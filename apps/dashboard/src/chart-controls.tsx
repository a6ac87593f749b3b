import { exactBeside, type Outline } from '@csweep/analysis';
import type { JSX } from 'preact';
import { type ChartChoices, type Choice, type Settled, withChoice } from './chart-choices';
import { Checkbox, Menu } from './widgets';

const SCALES = ['linear', 'log'];

interface Props {
  sweep: Outline;
  /** The axes that vary. */
  axes: string[];
  chosen: ChartChoices;
  settled: Settled;
  /** Those that are drawn. */
  bounds: string[];
  change(chosen: ChartChoices): void;
}

export function ChartControls({ sweep, axes, chosen, settled, bounds, change }: Props): JSX.Element {
  const { parameters, measures, isHeatMap } = settled;
  const { x, y, over } = settled.choices;
  const offered = exactBeside(sweep, y);
  const toggle = (toggled: string): void =>
    change({ ...chosen, bounds: offered.filter((name) => bounds.includes(name) !== (name === toggled)) });

  function field(choice: Choice, label: string, names: string[], blank?: string): JSX.Element {
    const choices = [...new Set(names)].map((name): [string, string] => [name, name]);
    if (blank) choices.unshift(['', blank]);
    return (
      <div class="field">
        <span>{label}</span>
        <Menu
          name={label}
          choices={choices}
          value={settled.choices[choice] ?? ''}
          choose={(value) => change(withChoice(chosen, choice, value))}
        />
      </div>
    );
  }

  return (
    <div class="controls">
      <h2>Chart</h2>
      {field('x', 'X axis', [...parameters, x])}
      {field('y', 'Y axis', [...measures, ...parameters])}
      {isHeatMap ? field('color', 'Colour', measures) : field('series', 'Series', parameters, 'automatic')}
      {field('facet', 'Panels', parameters, 'automatic')}
      {field('over', 'Mean over', axes, 'nothing')}
      {over && field('summary', 'Summary', ['median'], 'mean')}
      {!isHeatMap && field('xScale', 'X scale', SCALES, 'automatic')}
      {field('yScale', isHeatMap ? 'Colour scale' : 'Y scale', SCALES, 'automatic')}
      {offered.length > 0 && (
        <fieldset>
          <legend>Bounds</legend>
          {offered.map((name) => (
            <Checkbox key={name} label={name} checked={bounds.includes(name)} toggle={() => toggle(name)} />
          ))}
        </fieldset>
      )}
    </div>
  );
}
