import { placed } from '@csweep/base';
import {
  acceptsOf,
  checkGridSize,
  type LoadedStudy,
  type SweepDefinition,
  type SweepSpec,
  withCases,
} from '@csweep/sweep';
import { casesInFile } from './cases-file';
import { withDataFiles } from './study/data-files';
import { namedModules, openModules } from './study/modules';
import { type OpenStudy, openStudy } from './study/open';
import { readSweep, type SweepOverrides, type SweepSource } from './sweep-file';

async function withWrittenCases(
  { spec, folder }: SweepSource,
  study: LoadedStudy,
  replaced: string[],
): Promise<SweepSpec> {
  const { writtenCases, ...rest } = spec;
  if (writtenCases === undefined) return rest;
  const cases =
    typeof writtenCases === 'string' ? await casesInFile(writtenCases, folder, study) : writtenCases;
  const kept = cases.map((entry) =>
    Object.fromEntries(Object.entries(entry).filter(([name]) => !replaced.includes(name))),
  );
  return checkGridSize(withCases(rest, kept, acceptsOf(study.study)));
}

/** Reads a sweep, opens its study, and completes the sweep with what only the study can tell. */
export async function openSweep(
  sweep: string | SweepDefinition,
  overrides: SweepOverrides,
  onRead?: (spec: SweepSpec) => void,
): Promise<SweepSource & { study: OpenStudy }> {
  const source = await readSweep(sweep, overrides);
  onRead?.(source.spec);
  const study = await openStudy(source.spec.study);
  try {
    const spec = await withWrittenCases(source, study, Object.keys(overrides.grid ?? {}));
    const modules = namedModules(spec, study, source.folder);
    const hasModules = Object.keys(modules).length > 0;
    const opened = await openModules(withDataFiles(study, spec), modules);
    return { ...source, spec: hasModules ? { ...spec, modules } : spec, study: opened };
  } catch (error) {
    throw placed(source.place, error);
  }
}
