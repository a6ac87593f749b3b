import { execFileSync } from 'node:child_process';

/** End-to-end tests run the bundle, so it must match the source. */
export default function build() {
  execFileSync(process.execPath, ['infra/build/build.mjs', '--no-types'], { stdio: 'inherit' });
}
