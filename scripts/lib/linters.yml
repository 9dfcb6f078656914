# Debian 12 has no ruff, so the Python linters come from conda-forge.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - ruff
  - mypy
  - numpy  # For its types.
  - gymnasium>=1.1  # For its types, and for the module's tests: Debian 12 has none.
