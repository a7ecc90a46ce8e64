name: CI

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  gate:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          # The gate compares with the base and with the last release's tag.
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 21
      - uses: actions/cache@v4
        with:
          path: ~/.cache/memtrail
          key: downloads-${{ hashFiles('local/neo4j/jars.ts', 'core/models/index.ts', 'core/models/local/*.ts') }}
      - run: npm ci --no-audit --no-fund
      # A first or a forced push names a base that the repository does not have.
      - run: if git cat-file -e "$BASE^{commit}"; then npm run gate -- --base "$BASE"; else npm run gate; fi
        env:
          BASE: ${{ github.event.pull_request.base.sha || github.event.before }}

  test:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 21
      - uses: actions/cache@v4
        with:
          path: ~/.cache/memtrail
          key: downloads-${{ hashFiles('local/neo4j/jars.ts', 'core/models/index.ts', 'core/models/local/*.ts') }}
      - run: .ci/run
