import type { Options } from 'tsup'

/** esbuild writes each top-level `const` as a `var`, which V8 will not fold. That slows a solver's loops by up to a fifth. */
const keepConstants: NonNullable<Options['plugins']>[number] = {
  name: 'keep-constants',
  renderChunk: (code) => ({ code: code.replace(/^var (?=[A-Z][A-Z_\d]* = )/gm, 'const ') }),
}

/** Builds a package's root entry and each of its subpaths (`src/<name>/index.ts`), with core inlined. */
export function buildPackage(...subpaths: readonly string[]): Options {
  return {
    entry: { index: 'src/index.ts', ...Object.fromEntries(subpaths.map((name) => [name, `src/${name}/index.ts`])) },
    format: ['esm', 'cjs'],
    platform: 'neutral',
    target: 'es2022',
    dts: true,
    splitting: true,
    treeshake: true,
    plugins: [keepConstants],
    clean: true,
    silent: true,
  }
}
