# Copy to .github/workflows/. potestas-sim must be a dev dependency of the repository.
# --allow-git lets npm 12 install it from a git URL. With a tarball you can leave that out.
# Make `verdict` the required check.
name: Balance

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  shard:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 26
          cache: npm
      - run: npm ci --allow-git=root
      # Exit status 1 is a finding, which the merge reports.
      - name: Check a share of the scenarios
        env:
          INDEX: ${{ matrix.shard }}
          COUNT: ${{ strategy.job-total }}
        run: >-
          node_modules/.bin/potestas check scenarios --baseline baseline.json
          --shard "$INDEX/$COUNT" --save "shards/shard-$INDEX.json" || [ $? -eq 1 ]
      - uses: actions/upload-artifact@v7
        with:
          name: shard-${{ matrix.shard }}
          path: shards/shard-${{ matrix.shard }}.json
          overwrite: true

  verdict:
    needs: shard
    # GitHub counts a skipped job as passed, so this one runs, and fails, when a shard is missing.
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0 # `diff` needs the base branch.
      - uses: actions/setup-node@v7
        with:
          node-version: 26
          cache: npm
      - run: npm ci --allow-git=root
      - name: Show what the pull request changes
        if: ${{ github.event_name == 'pull_request' }}
        run: >-
          node_modules/.bin/potestas diff scenarios --base "origin/$GITHUB_BASE_REF"
          --markdown "$GITHUB_STEP_SUMMARY"
      - uses: actions/download-artifact@v8
        if: ${{ !cancelled() }}
        with:
          pattern: shard-*
          merge-multiple: true
          path: shards
      - name: Join the shards
        if: ${{ !cancelled() }}
        run: node_modules/.bin/potestas merge shards --junit reports/junit.xml --markdown "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: balance-report
          path: reports
