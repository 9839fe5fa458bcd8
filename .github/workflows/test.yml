name: Test

on:
  push:
    branches: ["**"]
  pull_request:

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
          # One test builds the first release.
          fetch-depth: 0
      - uses: actions/cache@v6
        with:
          path: ~/.cache/spider-solitaire
          key: test-tools-${{ hashFiles('scripts/setup.sh', 'Cargo.lock') }}
      - run: ./x test
      - run: ./x test-shipping
