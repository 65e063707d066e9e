import { defineConfig, type Options } from 'tsup'

/** Builds a package's root entry and each of its subpaths (`src/<name>/index.ts`), with core inlined. */
export function buildPackage(...subpaths: readonly string[]): ReturnType<typeof defineConfig> {
  const options: Options = {
    entry: { index: 'src/index.ts', ...Object.fromEntries(subpaths.map((name) => [name, `src/${name}/index.ts`])) },
    format: ['esm', 'cjs'],
    platform: 'neutral',
    target: 'es2022',
    dts: true,
    sourcemap: true,
    splitting: true,
    treeshake: true,
    clean: true,
    silent: true,
  }
  return defineConfig(options)
}
