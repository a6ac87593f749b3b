/** Something the user can correct. The message names the place and the fix; the command exits 2. */
export class InputError extends Error {
  override name = 'InputError';
}

/** Work that stopped for a known reason outside the input, such as a full disk. The command exits 1. */
export class OperationError extends Error {
  override name = 'OperationError';
}

/** A cell that cannot be computed within its budget. It fails alone and says nothing about its study. */
export class IntractableError extends Error {
  override name = 'IntractableError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
