packages:
  - packages/*
  - examples/*
  - benchmarks
  - test

onlyBuiltDependencies:
  - esbuild
