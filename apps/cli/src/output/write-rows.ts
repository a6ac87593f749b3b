import type { Cursor } from '@csweep/api/cursor';
import { type ExportOptions, exportRows } from '@csweep/api/export-rows';

export { exportRows as writeRows, formatOf } from '@csweep/api/export-rows';
export { writeOutput } from '@csweep/api/write-output';

export async function writeCursor(cursor: Cursor, options: ExportOptions): Promise<void> {
  try {
    await exportRows(cursor, options);
  } finally {
    cursor.close();
  }
}
