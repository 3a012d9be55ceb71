name: Tests

on: [push, pull_request]

permissions:
  contents: read

jobs:
  tests:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # One install check clones the checkout.
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v2
        if: runner.os == 'Linux'
        with:
          init-shell: none

      - name: Tests, linters and install checks
        if: runner.os == 'Linux'
        run: .ci/run

      - name: The README's test command, and the slow tests
        if: runner.os == 'macOS'
        run: |
          tests=$(grep -m1 '^python3 .* -m pytest$' README.md)
          bash -ec "$tests"
          .venv/bin/python -m pytest -m slow

      - name: The same for Windows
        if: runner.os == 'Windows'
        shell: pwsh
        env:
          PY_PYTHON: "3.11" # Otherwise py takes the newest Python on the runner.
        run: |
          $tests = Select-String -Path README.md -Pattern '^cmd /c .* -m pytest"$' -List
          if (-not $tests) { throw "The README has no test command for Windows." }
          Invoke-Expression $tests.Line
          if ($LASTEXITCODE) { exit $LASTEXITCODE }
          .venv\Scripts\python -m pytest -m slow
