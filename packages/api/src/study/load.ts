import { SourceMap } from 'node:module';
import { InputError, messageOf, placed } from '@csweep/core/errors';
import { BUILT_IN_STUDIES } from '@csweep/studies/built-in';
import { type LoadedStudy, shapeOf } from '@csweep/sweep/inspect-study';

export interface CompiledStudy {
  path: string;
  /** An ES module with an inline source map. */
  code: string;
  hash: string;
}

/** A study in a form that a worker thread can be handed. */
export type StudySource = { builtIn: string } | CompiledStudy;

/** Adds the innermost place in the user's own files. It is relative, so that it is the same on every machine. */
function explainer({ code, hash }: CompiledStudy): (error: unknown) => string {
  return (error) => {
    const named = error instanceof Error && !/^(Input|Intractable)?Error$/.test(error.name);
    const message = named ? `${error.name}: ${error.message}` : messageOf(error);
    const frame = new RegExp(`csweep-study-${hash}:(\\d+):(\\d+)`).exec(
      (error as Error | undefined)?.stack ?? '',
    );
    if (!frame) return message;
    const map = JSON.parse(Buffer.from(code.slice(code.lastIndexOf('base64,') + 7), 'base64').toString());
    const entry = new SourceMap(map).findEntry(Number(frame[1]) - 1, Number(frame[2]) - 1);
    if (!('originalSource' in entry)) return message;
    const file = decodeURIComponent(entry.originalSource);
    return `${message} (${file}:${entry.originalLine + 1}:${entry.originalColumn + 1})`;
  };
}

export async function loadStudy(source: StudySource): Promise<LoadedStudy> {
  if ('builtIn' in source) {
    const { default: study } = await BUILT_IN_STUDIES[source.builtIn]();
    return { study, shape: shapeOf(study), explain: messageOf };
  }
  const explain = explainer(source);
  const module = Buffer.from(`${source.code}//# sourceURL=csweep-study-${source.hash}\n`).toString('base64');
  try {
    const { default: exported } = await import(`data:text/javascript;base64,${module}`).catch(
      (error: unknown) => {
        throw new InputError(explain(error));
      },
    );
    return { study: exported, shape: shapeOf(exported, source.hash), explain };
  } catch (error) {
    throw placed(source.path, error);
  }
}
