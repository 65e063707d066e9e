import { mkdirSync, realpathSync, writeFileSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import { beforeAll, expect, it } from 'vitest'
import { findPrograms } from '../../../testing/programs'
import { fromRoot, ROOT } from '../root'
import { run } from '../shell'
import { readFixtures, verifierScript } from './stored'

const script = fromRoot('e2e/.cache/verify.mjs')
const env = { DENO_NO_UPDATE_CHECK: '1', DO_NOT_TRACK: '1' }
const programs = new Map(findPrograms(['node', 'bun', 'deno']).map((program) => [realpathSync(program), program]))
const runtimes = [...programs.values()].map((program) => {
  const [version] = run(ROOT, [program, '--version'], env).match(/\d+\.\d+\.\d+/)
  return [basename(program), version, program]
})

beforeAll(() => {
  mkdirSync(dirname(script), { recursive: true })
  writeFileSync(script, verifierScript('external'))
})

it.each(runtimes)('replays every stored game in %s %s', (name, _, program) => {
  const command = name === 'deno' ? [program, 'run', '--no-lock', script] : [program, script]
  expect(JSON.parse(run(fromRoot('e2e'), command, env))).toEqual({ checked: readFixtures().length, faults: [] })
})
