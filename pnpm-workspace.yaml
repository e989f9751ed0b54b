packages:
  - packages/*
  - examples
  - examples/*
  - benchmarks
  - test

allowBuilds:
  esbuild: true
  protobufjs: false

minimumReleaseAgeExclude:
  - zod@4.7.4

permissions:
  ai:
    skills: false
  arktype:
    skills: false
