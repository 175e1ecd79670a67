name: arcform
on: [push, pull_request]
permissions:
  contents: read
jobs:
  proofs:
    runs-on: ubuntu-latest
    env:
      # arcform is not on PyPI. This is where pip finds it: a git+https URL, or a path in this repository.
      ARCFORM_SOURCE: ${{ vars.ARCFORM_SOURCE || 'INSTALLED_FROM' }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.15"
      - run: pip install "${ARCFORM_SOURCE:?set the repository variable ARCFORM_SOURCE to the git URL of arcform}"
      - run: arcform test --junit junit.xml
