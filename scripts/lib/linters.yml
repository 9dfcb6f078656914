# Debian 12 has no ruff, so the Python linters come from conda-forge.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - ruff
  - mypy
  - numpy  # For its types.
