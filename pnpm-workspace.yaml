packages:
  - packages/*

# @effect/vitest asks for vitest 5, which needs Node 22.
overrides:
  "@effect/vitest>vitest": 4.1.12

# Their binaries come in optional dependencies, so their install scripts are not needed.
allowBuilds:
  esbuild: false
  msgpackr-extract: false
