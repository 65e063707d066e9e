import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import type { Options } from 'tsup'

/** esbuild writes each top-level `const` as a `var`, which V8 will not fold. That slows a solver's loops by up to a fifth. */
const keepConstants: NonNullable<Options['plugins']>[number] = {
  name: 'keep-constants',
  renderChunk: (code) => ({ code: code.replace(/(?<=^|[;}])var (?=[A-Z][A-Z_\d]*\s*=)/gm, 'const ') }),
}

/** The types carry the docs. A line is blanked and not removed, so that a source map still fits. */
const dropComments: NonNullable<Options['plugins']>[number] = {
  name: 'drop-comments',
  renderChunk: (code) => ({
    code: code.replace(/^ *(?:\/\/ .*|\/\*\*(?:[^*]|\*(?!\/))*\*\/)$/gm, (comment) => comment.replace(/.+/g, '')),
  }),
}

/**
 * Builds a package's root entry and each of its subpaths (`src/<name>/index.ts`), with core inlined. The types are
 * written once, for CommonJS, and those of the ES modules export the same. A package with a peer dependency needs both
 * sets, since TypeScript takes the peer's two formats for different types.
 */
export function buildPackage(...subpaths: readonly string[]): (flags: Options) => Options[] {
  const entry = { index: 'src/index.ts', ...Object.fromEntries(subpaths.map((name) => [name, `src/${name}/index.ts`])) }
  const shared: Options = {
    entry,
    platform: 'neutral',
    target: 'es2022',
    splitting: true,
    treeshake: true,
    plugins: [keepConstants, dropComments],
    silent: true,
  }
  return ({ outDir = 'dist' }) => {
    // The two builds run at once, so neither can clean the folder for itself.
    rmSync(outDir, { recursive: true, force: true })
    const onSuccess = async (): Promise<void> => {
      for (const name of Object.keys(entry)) writeFileSync(`${outDir}/${name}.d.ts`, `export * from './${name}.cjs'\n`)
    }
    const hasPeers = 'peerDependencies' in JSON.parse(readFileSync('package.json', 'utf8'))
    return [
      { ...shared, format: 'esm', ...(hasPeers ? { dts: true } : { onSuccess }) },
      // This second copy keeps its names and short lines for stack traces, but not its layout.
      {
        ...shared,
        format: 'cjs',
        dts: true,
        minifyWhitespace: true,
        esbuildOptions: (options) => void Object.assign(options, { lineLimit: 400 }),
      },
    ]
  }
}
