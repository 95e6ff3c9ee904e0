# Copy to .github/workflows/. potestas-sim must be a dev dependency of the repository.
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
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - run: npm ci
      - name: Hold the scenarios to their baseline
        run: >-
          node_modules/.bin/potestas check scenarios --baseline baseline.json
          --junit reports/junit.xml --markdown "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: balance-report
          path: reports
