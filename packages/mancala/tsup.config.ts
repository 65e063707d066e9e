import type { Options } from 'tsup'
import { buildPackage } from '../../config/tsup'

/** esbuild writes each top-level `const` as a `var`, which V8 will not fold. That slows the endgame table by a fifth. */
const keepConstants: NonNullable<Options['plugins']>[number] = {
  name: 'keep-constants',
  renderChunk: (code) => ({ code: code.replace(/^var (?=[A-Z][A-Z_\d]* = )/gm, 'const ') }),
}

export default { ...(buildPackage('ai') as Options), plugins: [keepConstants] }
