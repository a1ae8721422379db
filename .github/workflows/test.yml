name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/diagonal
            ~/.cargo/registry
            target
          key: test-${{ hashFiles('Cargo.lock', 'scripts/tools', 'scripts/requirements.txt') }}
      - run: rustup update stable
      - run: sudo apt-get update && sudo apt-get install -y fonts-liberation fonts-noto-cjk fonts-noto-color-emoji
      - run: scripts/test
