packages:
  - packages/*
  - examples/*
  - benchmarks
  - test

onlyBuiltDependencies:
  - esbuild

ignoredBuiltDependencies:
  - "@google/genai"
  - protobufjs
