name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0 # a test installs the package by cloning this checkout
      - uses: actions/setup-python@v7
        with:
          # Both go on the PATH, and the last is `python3`.
          python-version: |
            3.14
            3.11
      - uses: quarto-dev/quarto-actions/setup@v2
        with:
          version: 1.9.38
      - run: bash .ci/run
        env:
          CHROMIUM: google-chrome
