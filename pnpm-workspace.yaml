packages:
  - packages/*
  - examples/*
  - bench
  - e2e

# Any script installs first, so one command works on a fresh clone.
verifyDepsBeforeRun: install
pmOnFail: ignore
allowBuilds:
  esbuild: false
