#!/usr/bin/env bash
# Installs csweep outside the checkout, from the packed tarball and from git (the last commit), and uses it.
# Slow, because npm compiles SQLite for each; so `.ci/run` calls it and `npm test` does not.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

npm pack --silent --pack-destination "$scratch" "$checkout" >/dev/null
for source in "$scratch"/csweep-*.tgz "git+file://$checkout"; do
  cd "$(mktemp -d "$scratch/project-XXXX")"
  echo '{ "type": "module" }' >package.json
  npm install --loglevel=error "$source"
  npx csweep run node_modules/csweep/examples/waterfall.yaml
  npx csweep plot -o figure.png
  npx csweep report -o report.html
  npx csweep init coin.ts
  npx csweep run coin.yaml
  cp "$checkout/test/fixtures/typed-use.ts" .
  "$checkout/node_modules/.bin/tsc" --noEmit --strict --skipLibCheck --module nodenext coin.ts typed-use.ts
  echo "installed and ran $source"
done
