import * as z from 'zod';

/** Turns a file's text into a study's value. `name` is for messages. The result must survive JSON. */
export type FileParser<T> = (text: string, name: string) => T;

/** Stands for a file between the validation of parameters and the reading of it. */
export class FileRequest {
  constructor(
    readonly path: string,
    readonly parse: FileParser<unknown> | undefined,
  ) {}
}

/**
 * A parameter that names an input file, relative to the sweep file. The file is stored in the database,
 * and the study receives its text, or what `parse` makes of it. A cell's identity holds that, not the path.
 * `path` narrows which texts count as a path, for a union with keywords.
 */
export function file<T = string>(
  parse?: FileParser<T>,
  path: z.ZodString = z.string(),
): z.ZodType<T, string> {
  return path
    .min(1)
    .meta({ format: 'path' })
    .transform((name) => new FileRequest(name, parse) as T);
}
