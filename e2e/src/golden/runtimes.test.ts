import { mkdirSync, realpathSync, writeFileSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import { buildSync } from 'esbuild'
import { beforeAll, expect, it } from 'vitest'
import { findPrograms } from '../../../testing/programs'
import { CONSUMERS, fromRoot, ROOT } from '../root'
import { run } from '../shell'
import { readFixtures, verifierScript } from './stored'

const script = fromRoot('e2e/.cache/verify.mjs')
const consumers = fromRoot('e2e/.cache/consumers.mjs')
const env = { DENO_NO_UPDATE_CHECK: '1', DO_NOT_TRACK: '1' }
const programs = new Map(findPrograms(['node', 'bun', 'deno']).map((program) => [realpathSync(program), program]))
const runtimes = [...programs.values()].map((program) => {
  const [version] = run(ROOT, [program, '--version'], env).match(/\d+\.\d+\.\d+/)
  return [basename(program), version, program]
})

beforeAll(() => {
  mkdirSync(dirname(script), { recursive: true })
  writeFileSync(script, verifierScript('external'))
  const imports = CONSUMERS.map((name, index) => `import { played as p${index} } from './${name}'`)
  const contents = `${imports.join('\n')}\nconsole.log(JSON.stringify([${CONSUMERS.map((_, index) => `p${index}`)}]))`
  const stdin = { contents, resolveDir: fromRoot('e2e/src/consumers') }
  buildSync({ stdin, bundle: true, format: 'esm', packages: 'external', outfile: consumers })
})

function resultOf(name, program, file) {
  const command = name === 'deno' ? [program, 'run', '--no-lock', file] : [program, file]
  return JSON.parse(run(fromRoot('e2e'), command, env))
}

it.each(runtimes)('replays every stored game in %s %s', (name, _, program) => {
  expect(resultOf(name, program, script)).toEqual({ checked: readFixtures().length, faults: [] })
})

it.each(runtimes)('plays through every entry point in %s %s', (name, _, program) => {
  expect(resultOf(name, program, consumers)).toEqual(CONSUMERS.map(() => true))
})
