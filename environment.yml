# All that Tablier builds with, for a system without Debian's packages or without root.
# scripts/run and scripts/test install it in .env/ when they need to.
name: tablier
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cxx-compiler
  - cmake>=3.25
  - ninja
  - pkg-config
  - python
  - pybind11>=2.12
  - numpy
  - pytest
  - gymnasium>=1.1
  - libtorch=2.*=cpu*
  - pytorch>=2.13  # For the examples' tests.
  - eigen
  - libhwy
  - spdlog>=1.12  # Older builds bring a copy of fmt, which clashes with the real one.
  - fmt
  - cli11
  - doctest
  - tomlplusplus
  - nlohmann_json
  - libsqlite
  - icu
  - cpp-httplib
  - cmark-gfm
  - libzip
  - zstd
  - openmpi
