import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from './support/child-studies';
import { hasPython, lacks } from './support/interpreters';
import { startRedis } from './support/redis';
import { until, workspace } from './support/workspace';

const isRunning = (pid) => /^\s*[^Z\s]/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid]).stdout.toString());
const covers = (row, name, truth) => {
  const width = row[`${name}_hi`] - row[`${name}_lo`];
  expect(Math.abs(row[name] - truth), name).toBeLessThan(width);
  expect(width, name).toBeLessThan(0.4);
};

for (const { language, ext, skip, ...texts } of LANGUAGES) {
  const study = `./sim.${ext}`;
  const folder = (text, sweep, env) => workspace({ [study]: text, 's.json': { study, ...sweep } }, env);

  describe.skipIf(skip)(`a study in ${language}`, { timeout: 120_000 }, () => {
    test.each([
      ['kinds', { draws: [1, 5] }],
      ['batch', { seed: [1, 2] }],
    ])('%s gives the true values, and the same bits however it is run', (name, grid) => {
      const { ok, bits } = folder(texts[name], { grid, stop: { trials: 3000 } });
      expect(ok('run', 's.json', '--workers', '1').stderr).not.toContain('not reproducible');
      const rows = bits();
      const truths = { u: 0.5, hit: 0.25, rare: 0.125, share: 0.25, top: 1.2816 * Math.SQRT2 };
      for (const [metric, truth] of Object.entries(truths))
        if (metric in rows[0]) covers(rows[0], metric, truth);
      expect(rows[0].u).not.toBe(rows[1].u);
      ok('run', 's.json', '--db', 'b.db', '--stop', 'trials=701');
      ok('run', 's.json', '--db', 'b.db', '--workers', '3');
      expect(bits('--db', 'b.db')).toEqual(rows);
      expect(ok('replay').stderr).toContain('It matches');
    });

    test('has whole-number parameters', () => {
      const draws = { from: 1, to: 10, points: 3, scale: 'log' };
      const { ok, run, json } = folder(texts.kinds, { grid: { draws }, stop: { trials: 2 } });
      ok('run', 's.json');
      expect(json('query').map((row) => row.draws)).toEqual([1, 3, 10]);
      expect(run('run', 's.json', '-p', 'draws=2.5').stderr).toContain('a whole number');
    });

    test('gives the same bits on a worker behind Redis', async () => {
      const { url } = await startRedis({});
      const sweep = { grid: { draws: [1, 2] }, stop: { trials: 300 } };
      const { ok, start, bits } = folder(texts.kinds, sweep, { CSWEEP_REDIS_URL: url });
      start('worker', '--workers', '1', '--study', study);
      expect(await start('run', 's.json', '--workers', '0', '--redis').exited).toBe(0);
      ok('run', 's.json', '--db', 'local.db');
      expect(bits()).toEqual(bits('--db', 'local.db'));
      ok('verify');
    });

    test('is paired trial by trial, even if one cell draws more', () => {
      const sweep = { grid: { draws: [1, 5] }, paired: ['draws'], keep: 'trials', stop: { trials: 200 } };
      const { ok, json } = folder(texts.kinds, sweep);
      ok('run', 's.json');
      const values = json('trials').map(({ u }) => u);
      expect(values.slice(200)).toEqual(values.slice(0, 200));
      expect(new Set(values).size).toBe(200);
    });

    test('fails only in the cell and the trial at fault, and only if the cell gets that far', () => {
      const sweep = { paired: ['mode', 'at'], keep: 'trials', stop: { trials: 100 } };
      const { ok, run, json, write } = folder(texts.faulty, { ...sweep, grid: { mode: 'none', at: -1 } });
      ok('run', 's.json');
      const at = json('trials')[41].u;
      write('s.json', {
        study,
        ...sweep,
        grid: { mode: ['throw', 'die', 'nan', 'text', 'reseed', 'none'], at },
      });
      expect(run('run', 's.json', '--workers', '1').status).toBe(1);
      expect(json('query').map(({ failure }) => failure)).toEqual([
        expect.stringMatching(new RegExp(`^trial 42: .*no fit \\(sim.${ext}:6\\)$`)),
        expect.stringContaining('exit status 7'),
        expect.stringMatching(/^trial 1: metric "u" is nan/i),
        expect.stringMatching(/^trial 1: metric "u" is ['"]3/),
        expect.stringContaining('so they repeat'),
        null,
      ]);
      expect(run('replay').stderr).toMatch(/no fit\n.*sim\.\w+(:|", line )6/s);
      const stop = { abs_precision: 10, min_trials: 30, min_observed: 30 };
      write('s.json', { study, ...sweep, stop, grid: { mode: ['die', 'hang'], at } });
      ok('run', 's.json', '--db', 'early.db', '--workers', '1', '--task-timeout', '30s');
    });

    test('counts the errors that it allows', () => {
      const { ok, json } = folder(texts.faulty + texts.allowErrors, { grid: { mode: 'flaky' } });
      ok('run', 's.json', '--stop', 'trials=1000');
      const [row] = json('query', '--columns', 'u,u_lo,u_hi,u_n,errors');
      expect(Math.abs(row.errors - 100)).toBeLessThan(40);
      expect(row.u_n + row.errors).toBe(1000);
      covers(row, 'u', 0.55);
    });

    test('keeps each value and error with its trial through long replies', () => {
      const sweep = { grid: { mode: ['none', 'flaky'] }, paired: ['mode'], keep: 'trials' };
      const { ok, json } = folder(texts.faulty + texts.allowErrors, sweep);
      ok('run', 's.json', '--stop', 'trials=4000');
      const trialsOf = (mode) => json('trials', '--where', `mode = '${mode}'`, '--columns', 'u,error');
      const failed = { u: null, error: expect.stringContaining('no fit') };
      const expected = trialsOf('none').map((trial) => (trial.u < 0.1 ? failed : trial));
      expect(expected).toHaveLength(4000);
      expect(trialsOf('flaky')).toEqual(expected);
    });

    test('keeps its prints, and has one BLAS thread unless told otherwise', () => {
      const sweep = { grid: { mode: 'print' }, stop: { trials: 3 } };
      const unset = { OMP_NUM_THREADS: undefined, OPENBLAS_NUM_THREADS: undefined };
      const { stderr } = folder(texts.faulty, sweep, unset).ok('run', 's.json');
      expect([stderr.match(/threads 1/g).length, stderr.match(/from C/g).length]).toEqual([3, 3]);
      const told = folder(texts.faulty, sweep, { ...unset, OMP_NUM_THREADS: '2' });
      expect(told.ok('run', 's.json').stderr).toContain('threads 2');
    });

    test('times out in its cell', () => {
      const { run, json } = folder(texts.faulty, { grid: { mode: ['hang', 'none'] }, stop: { trials: 3 } });
      run('run', 's.json', '--workers', '1', '--task-timeout', '1s');
      expect(json('query').map(({ failure }) => failure)).toEqual([
        expect.stringContaining('timed out'),
        null,
      ]);
    });

    test('leaves no child after kill -9', async () => {
      const { start, path } = folder(texts.faulty, { grid: { mode: 'hang' } });
      const { child } = start('run', 's.json', '--workers', '1');
      let pid = '';
      await until(() => {
        pid = existsSync(path('pid')) ? readFileSync(path('pid'), 'utf8') : '';
        return pid !== '';
      });
      expect(isRunning(pid)).toBe(true);
      child.kill('SIGKILL');
      await until(() => !isRunning(pid));
    });

    test("follows the code of a module that a trial loads, and not that module's formatting", () => {
      const { ok, write } = folder(texts.modular, {});
      const versions = [texts.helper(1), texts.reformatted, texts.helper(2)].map((text) => {
        write(`helper.${ext}`, text);
        return /source-\w+/.exec(ok('studies', study).stdout)[0];
      });
      expect(versions[1]).toBe(versions[0]);
      expect(versions[2]).not.toBe(versions[0]);
    });

    test('is not reached by an edit during a run, which the next run notices', () => {
      const sweep = { grid: { edit: [true, false] }, stop: { trials: 3 } };
      const { run, json, write } = folder(texts.modular + texts.version, sweep);
      write(`helper.${ext}`, texts.helper(1));
      run('run', 's.json', '--workers', '1');
      expect(json('query')[1].y).toBe(1);
      expect(run('run', 's.json', '--stop', 'trials=5').stderr).toContain("the study's code has changed");
    });

    test('does not go on from trials of a data file that has changed since', () => {
      const { ok, run, write } = folder(texts.reading, { grid: { data: ['a.txt'] }, stop: { trials: 3 } });
      write('a.txt', '1');
      ok('run', 's.json');
      write('a.txt', '2.5');
      for (const command of [['run', 's.json'], ['resume']])
        expect(run(...command, '--stop', 'trials=5').stderr).toContain('a file that it uses has changed');
      write('a.txt', '1.0');
      expect(ok('resume', '--stop', 'trials=5').stderr).toContain('ran 2 trials');
    });

    test.each([
      ['interpreter', '', { [texts.variable]: '/no/such/interpreter' }, texts.variable],
      ['package', texts.missingPackage, {}, /no.such.package.*Install it/],
      ['function', '', {}, 'a study needs a function trial'],
    ])('without its %s is refused before any work', (_, text, env, message) => {
      const { run, path } = folder(text, {}, env);
      expect(run('run', 's.json')).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
      expect(existsSync(path('results.db'))).toBe(false);
    });

    test('is written by init, and described by studies', () => {
      const { ok, json } = workspace();
      ok('init', study);
      ok('run', 'sim.yaml', '--stop', 'trials=5');
      expect(json('studies', study).slice(0, 2)).toMatchObject([
        { name: 'p', kind: 'required parameter' },
        { name: 'stake', default: 1 },
      ]);
    });
  });
}

describe.skipIf(lacks(hasPython))("Python's global generators", () => {
  const study = `import random, numpy as np
OFFSET = random.random() + np.random.random()
METRICS = {"u": "mean", "offset": "mean"}
def trial(rng, mode):
    if mode == "reseed":
        random.seed(5)
    return {"u": random.random() if rng.random() < 0.02 or mode != "rare" else None, "offset": OFFSET}`;
  const folder = (mode) =>
    workspace({ 'sim.py': study, 's.json': { study: './sim.py', grid: { mode }, stop: { trials: 3000 } } });

  test('give the same bits on any workers, as the script loads and in few of its trials', () => {
    const { ok, bits } = folder(['rare', 'always']);
    expect(ok('run', 's.json', '--workers', '1').stderr).not.toContain('not reproducible');
    ok('run', 's.json', '--db', 'b.db', '--workers', '3');
    expect(bits('--db', 'b.db')).toEqual(bits());
    for (const row of bits()) covers(row, 'u', 0.5);
  });

  test('must not be seeded by a trial', () => {
    expect(folder('reseed').run('run', 's.json').stderr).toContain('so they repeat');
  });
});
