import { expect, test } from 'vitest';
import { offerOf, studyFor } from './terms';

const rate = (name) => ({ name, kind: 'rate' });
const study = { name: 'coin', version: '1', metrics: [rate('heads'), rate('edge')], exact: [] };
const offer = offerOf(study, '1.2.3');

test('a worker picks the version that the run has', () => {
  expect(studyFor(offer, '1.2.3', [{ ...study, version: '2' }, study])).toBe(study);
});

test.each([
  [{ ...offer, release: '1.2.4' }, study, /run is on csweep 1.2.4 and the worker on 1.2.3/],
  [{ ...offer, node: 12 }, study, /run is on Node 12 and the worker on Node \d+/],
  [offer, { ...study, name: 'die' }, /does not have study coin/],
  [offer, { ...study, version: '2' }, /version 1 of study coin and the worker has version 2/],
  [offer, { ...study, metrics: study.metrics.toReversed() }, /other metrics/],
])('what could change the bits is refused: %#', (theirs, ours, reason) => {
  expect(studyFor(theirs, '1.2.3', [ours])).toMatch(reason);
});
