import { expect, test } from 'vitest';
import { parseRedisUrl } from './address';

test.each([
  ['redis://lab', 'redis://lab:6379', { host: 'lab', port: 6379, db: 0 }],
  ['redis://:a%2Fb@lab:7/3', 'redis://lab:7/3', { host: 'lab', port: 7, db: 3, password: 'a/b' }],
  ['redis://p@ss@[::1]:7/', 'redis://[::1]:7', { host: '::1', port: 7, db: 0, password: 'p@ss' }],
  ['redis://ann:@lab:7', 'redis://lab:7', { host: 'lab', port: 7, db: 0, username: 'ann' }],
  [
    'rediss://ann:a:b@lab:7',
    'rediss://lab:7',
    { host: 'lab', port: 7, db: 0, username: 'ann', password: 'a:b', tls: { servername: 'lab' } },
  ],
])('%s is read', (url, label, options) => {
  expect(parseRedisUrl(url)).toEqual({ label, options });
});

test.each([
  '',
  'lab:6379',
  'redis://',
  'http://:hunter@lab',
  'redis://ann:12/hunter@lab',
  'redis://ann:12#hunter@lab',
  'redis://:hunter%@lab',
  'redis://lab?password=hunter',
])('"%s" is refused without being quoted', (url) => {
  expect(() => parseRedisUrl(url)).toThrow(/^(?!.*hunter).*must have the form/);
});
