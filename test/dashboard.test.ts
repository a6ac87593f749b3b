import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { pathToFileURL } from 'node:url';
import { parse } from 'csv-parse/sync';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { chromiumPath, launchBrowser } from './support/browser';
import { AWKWARD, diceResults, diceSweep } from './support/dice';
import { until } from './support/workspace';

async function served(space) {
  const { output } = space.start('serve', '--port', '0');
  await until(() => output.stdout.includes('\n'));
  return output.stdout.trim();
}

test('the server listens on the loopback address, only reads, and refuses foreign hosts', async () => {
  const space = diceResults({ grid: { p: [0.5] } });
  const url = await served(space);
  const { hostname, port } = new URL(url);
  expect(hostname).toBe('127.0.0.1');
  const statusOf = (path, options) =>
    new Promise((resolve) =>
      request(url + path, options, (response) => resolve(response.resume().statusCode)).end(),
    );
  expect(await statusOf('api/sweep', { headers: { host: 'localhost:9000' } })).toBe(200);
  for (const host of ['example.test', `127.0.0.1.example.test:${port}`]) {
    expect(await statusOf('api/sweep', { headers: { host } })).toBe(403);
  }
  expect(await statusOf('api/sweep', { method: 'POST' })).toBe(405);
  expect(await statusOf('results.db', {})).toBe(404);
  expect(await statusOf('api/sweep?sweep=none', {})).toBe(400);
  const second = space.run('serve', '--port', port);
  expect([second.status, second.stderr]).toEqual([2, expect.stringContaining('in use')]);
});

describe.skipIf(!chromiumPath && process.env.CI !== 'true')('in Chromium', () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser?.close());

  async function open(url) {
    const page = await browser.newPage();
    page.setDefaultTimeout(30_000);
    onTestFinished(() => page.close());
    const [faults, requests] = [[], []];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on('request', (each) => requests.push(each.url()));
    await page.goto(url);
    const drawn = (text) => page.locator('.chart svg').getByText(text, { exact: true }).first().waitFor();
    return { page, faults, requests, drawn };
  }

  test('a report works offline: axes, filters, sorting and downloads, with all text inert', async () => {
    const space = diceResults({ grid: { label: AWKWARD, p: [0.1, 0.5, 0.9, 2], flag: [true, false] } });
    space.ok('report');
    const url = pathToFileURL(space.path('report.html')).href;
    const { page, faults, requests, drawn } = await open(url);
    await drawn(AWKWARD[0]);
    expect(await page.locator('.progress').innerText()).toContain(`bad ${AWKWARD[0]}`);
    expect(await page.locator('.provenance').innerText()).toContain('csweep run dice.json');

    await page.getByLabel('Y axis').selectOption('loss');
    await drawn('loss');
    await page.getByLabel('X axis').selectOption('label');
    await page.locator('.role-legend').getByText('0.9').waitFor();
    await page.getByRole('checkbox', { name: 'false' }).uncheck();
    await page.getByText('1–12 of 12').waitFor();
    await page.locator('.chart').getByText('At flag = true').waitFor();

    for (let click = 0; click < 2; click++)
      await page.getByRole('button', { name: 'hit', exact: true }).click();
    const saved = async (name) => {
      const [download] = await Promise.all([page.waitForEvent('download'), page.getByText(name).click()]);
      return readFileSync(await download.path(), 'utf8');
    };
    const rows = parse(await saved('Download CSV'), { columns: true });
    const expected = space.json('query', '--where', 'flag', '--order-by', 'hit desc');
    expect(rows.map(({ hit }) => hit)).toEqual(expected.map(({ hit }) => String(hit ?? '')));
    expect(rows.map(({ label }) => label)).toContain("'=1+1");
    expect(await saved('Download SVG')).toMatch(/^<svg.*a_b &amp; 50%/s);

    await page.getByLabel('Mean over').selectOption('p');
    await page.getByText('1–3 of 3').waitFor();
    expect(await page.evaluate('[window.hacked, document.images.length]')).toEqual([undefined, 0]);
    expect([faults, requests.filter((each) => !each.startsWith('data:'))]).toEqual([[], [url]]);
  });

  test('the live page follows a run, shows its workers, and keeps the reader’s choices', async () => {
    const space = diceSweep({ grid: { p: [0.2, 0.4], seed: '1..300' }, fixed: { pause: 250 } });
    const run = space.start('run', 'dice.json', '--workers', '1');
    await until(() => space.run('query', '--limit', '1').status === 0);
    const { page, faults, drawn } = await open(await served(space));
    await page.getByLabel('X axis').selectOption('seed');
    await page.getByLabel('Y axis').selectOption('loss');
    await drawn('loss');
    await page.getByText('Threads').waitFor();
    await page.getByText('left, roughly').waitFor();
    const done = async () => Number(await page.getByRole('progressbar').getAttribute('aria-valuenow'));
    const caption = () => page.locator('.chart').getByText('unfinished').textContent();
    const [before, captionBefore] = [await done(), await caption()];
    await until(async () => (await done()) > before && (await caption()) !== captionBefore);
    await drawn('loss');
    run.child.kill('SIGINT');
    await page.locator('.badge').getByText('stopped').waitFor();
    expect(faults).toEqual([]);
  });
});
