import { counted } from '@csweep/base';
import { showPoint, type UnmetRule } from '@csweep/sweep';

export function unmetRuleLine({ cells, examples, advice }: UnmetRule): string {
  const named = examples.map(showPoint).filter(Boolean).join('; ');
  const which = named && ` (${named}${cells > examples.length ? '; …' : ''})`;
  return `${counted(cells, 'cell')}${which} cannot meet the stop rule by max_trials, going by the trials so far: ${advice}`;
}
