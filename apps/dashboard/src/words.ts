/** In the reader's time zone, which it names. */
export function localTime(time: string): string {
  return new Date(time).toLocaleString(undefined, { timeZoneName: 'short' });
}

const CONTROLS: Record<string, string> = {
  where: 'the filters',
  x: '“X axis”',
  y: '“Y axis”',
  series: '“Series”',
  facet: '“Panels”',
  color: '“Colour”',
  over: '“Mean over”',
  summary: '“Summary”',
  'y-range': 'the filters',
  'x-scale': '“X scale”',
  'y-scale': '“Y scale”',
};

/** A message of `plot`, with the page's controls in place of the command's options. */
export function inPageWords(message: string): string {
  return message
    .replace(/ See `csweep status`\./, '')
    .replace(/`?--([a-z-]+)(?:([^`.]*)`)?/g, (option, name, rest = '') =>
      Object.hasOwn(CONTROLS, name) ? CONTROLS[name] + rest : option,
    );
}
