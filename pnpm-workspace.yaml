packages:
  - packages/*
  - examples
  - examples/*
  - benchmarks
  - test

onlyBuiltDependencies:
  - esbuild

ignoredBuiltDependencies:
  - "@google/genai"
  - protobufjs
