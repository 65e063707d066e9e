import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { fromRoot, manifestIn, PACKAGES, ROOT } from '../root'
import { run, scratchFolder } from '../shell'
import { createApp, OLDEST_FAST_CHECK, playIn } from './app'
import { pack } from './pack'

const scratch = scratchFolder()
const tool = (name, ...args) => run(scratch.path, [fromRoot('e2e/node_modules/.bin', name), ...args], { NO_COLOR: '1' })
afterAll(scratch.remove)

describe.each(PACKAGES)('the tarball of %s', (name) => {
  const app = join(scratch.path, name)
  const installed = join(app, 'node_modules/@parlor', name)
  let tarball

  beforeAll(() => {
    tarball = pack(ROOT, name, scratch.path)
    run(createApp(app), ['npm', 'install', '--offline', '--no-audit', tarball])
  })

  it('passes publint', () => expect(tool('publint', 'run', tarball, '--strict')).toContain('All good'))

  it('has the right types under every module resolution', () => {
    expect(tool('attw', tarball, '--no-definitely-typed')).toContain('No problems found')
  })

  it('installs alone', () => {
    const {
      dependencies,
      optionalDependencies,
      peerDependencies = {},
      peerDependenciesMeta = {},
    } = manifestIn(installed)
    expect([dependencies, optionalDependencies]).toEqual([undefined, undefined])
    expect(peerDependenciesMeta).toEqual(name === 'core' ? { 'fast-check': { optional: true } } : {})
    expect(Object.keys(peerDependencies)).toEqual(Object.keys(peerDependenciesMeta))
    expect(readdirSync(join(app, 'node_modules')).filter((entry) => !entry.startsWith('.'))).toEqual(['@parlor'])
    expect(readdirSync(join(installed, '..'))).toEqual([name])
  })

  it('holds the build, the README and the licence, in at most 200 kB', () => {
    expect(readdirSync(installed).sort()).toEqual(['LICENSE', 'README.md', 'dist', 'package.json'])
    expect(readdirSync(join(installed, 'dist')).filter((file) => file.endsWith('.map'))).toEqual([])
    expect(statSync(tarball).size).toBeLessThanOrEqual(200_000)
    expect(readFileSync(join(installed, 'LICENSE'), 'utf8')).toBe(readFileSync(fromRoot('LICENSE'), 'utf8'))
  })

  it('names no folder of the machine that built it', () => {
    const files = readdirSync(join(installed, 'dist'))
    expect(
      files.filter((file) => readFileSync(join(installed, 'dist', file), 'utf8').includes(join(ROOT, 'packages'))),
    ).toEqual([])
  })

  it('plays a game through import and require, from strict TypeScript', () => {
    expect(playIn(app, name)).toEqual({ import: true, require: true })
  })
})

it("runs the laws from core's tarball, once the app has fast-check", () => {
  const app = createApp(join(scratch.path, 'laws'))
  run(app, ['npm', 'install', '--prefer-offline', '--no-audit', pack(ROOT, 'core', app), OLDEST_FAST_CHECK])
  expect(playIn(app, 'laws')).toEqual({ import: true, require: true })
})
