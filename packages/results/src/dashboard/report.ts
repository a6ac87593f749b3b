import { grouped, InputError } from '@csweep/base';
import { writeOutput } from '@csweep/base/system';
import { MOST_PAGE_CELLS, overviewOf, type PageOptions, sweepDataOf } from './data';
import { pageOf } from './page';

export interface ReportOptions extends PageOptions {
  /** A file to write. */
  output?: string;
}

/** The dashboard and its data as one HTML document that needs no network. Writes it if `output` is given. */
export async function report(options: ReportOptions = {}): Promise<string> {
  const overview = overviewOf(options);
  if (overview.sweeps.length === 0) {
    throw new InputError('the database holds no sweep yet. Start one with `csweep run FILE`.');
  }
  let room = MOST_PAGE_CELLS;
  const data = overview.sweeps
    .filter(({ queued }) => !queued)
    .map(({ sweep }) => {
      const found = sweepDataOf({ ...options, sweep });
      room -= found.rows?.count ?? Infinity;
      if (room >= 0) return found;
      throw new InputError(
        `with sweep "${sweep}", the report would have more than ${grouped(MOST_PAGE_CELLS)} ` +
          'cells, which is all that a page holds. Name one sweep, or choose cells with --where.',
      );
    });
  const html = pageOf({ overview, data });
  if (options.output !== undefined) await writeOutput([html], options.output);
  return html;
}
