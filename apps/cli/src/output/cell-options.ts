import { type Command, Option } from 'commander';
import { databaseOption } from '../options';

/** Given several times, all conditions must hold. */
function whereOption(): Option {
  return new Option('--where <sql>', 'keep only the cells for which this holds').argParser(
    (next: string, earlier?: string) => (earlier ? `(${earlier}\n) AND (${next}\n)` : next),
  );
}

/** Adds the argument and options that say which cells a command reads. */
export function addCellOptions(command: Command): Command {
  return addSelectionOptions(command.argument('[sweep]', 'may be left out when the database holds one'));
}

export function addSelectionOptions(command: Command): Command {
  return command
    .addOption(databaseOption())
    .addOption(whereOption())
    .option('--over <axis>', 'average over this axis, as random replicates; seeds are pooled')
    .option('--summary <summary>', 'with --over: mean, or median for the typical replicate (default: mean)');
}

/** A parser for a list of names with commas, which may also be given in several parts. */
export function nameList(next: string, earlier?: string): string {
  return earlier ? `${earlier},${next}` : next;
}

export function metricOption(): Option {
  return new Option('--metric <name>', "a metric or an exact value (default: the study's first metric)");
}

/** Adds the argument and options of a command that reads cells without summarising them. */
export function addFilterOptions(command: Command, sweep = 'show only this sweep (default: all)'): Command {
  return command.argument('[sweep]', sweep).addOption(databaseOption()).addOption(whereOption());
}
