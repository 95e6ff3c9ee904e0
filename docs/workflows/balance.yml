# Copy to .github/workflows/. potestas-sim must be a dev dependency of the repository.
# --allow-git lets npm 12 install it from a git URL. With a tarball you can leave that out.
name: Balance

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  check:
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
      - name: Hold the scenarios to their baseline
        if: ${{ !cancelled() }}
        run: >-
          node_modules/.bin/potestas check scenarios --baseline baseline.json
          --junit reports/junit.xml --markdown "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: balance-report
          path: reports
