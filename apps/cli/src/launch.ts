#!/usr/bin/env node
// The command's entry.
import { runScript } from '@csweep/api/run-script';

/** Set by the build: the commands that have a script of their own, such as `fit-anchor`. */
declare const QUICK_COMMANDS: string[];

const [, , first, second] = process.argv;
const names = first === '--help' || first === '-h' ? ['help'] : [first, `${first}-${second}`];
const quick = names.find((name) => QUICK_COMMANDS.includes(name));
if (quick) runScript(import.meta.dirname, quick);
else await import('./main.js');
