import { fork } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, writeFileSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { findPrograms } from '../../../testing/programs'
import { fromRoot, manifestIn, PACKAGES, ROOT } from '../root'
import { cleanEnv, run, scratchFolder } from '../shell'
import { createApp, OLDEST_FAST_CHECK, playIn } from './app'
import { cloneInto } from './clone'
import { pack } from './pack'

const PLAYED = { import: true, require: true }
const scratch = scratchFolder()
const copy = join(scratch.path, 'parlor')
const app = (name) => createApp(join(scratch.path, name))
const git = (...args) => run(copy, ['git', ...args])

beforeAll(() => {
  cloneInto(copy)
  run(copy, ['pnpm', 'install', '--frozen-lockfile', '--prefer-offline', '--ignore-scripts'])
})
afterAll(scratch.remove)

it("runs each install without the checkout's tools", () => {
  expect(() => run(scratch.path, ['tsup', '--version'])).toThrow('ENOENT')
})

describe('from a git URL', () => {
  const url = `git+${pathToFileURL(copy)}`
  beforeAll(() => void run(copy, ['pnpm', 'branches']))

  it.each([
    ['npm', 'install', 'minesweeper'],
    ['npm', 'install', 'core'],
    ['npm', 'install', 'bowling'],
    ['pnpm', 'add', 'mancala'],
    ['pnpm', 'add', 'whack-a-mole'],
  ])('%s %s gets the branch of %s', (tool, verb, name) => {
    const folder = app(`${name}-branch`)
    run(folder, [tool, verb, `${url}#package/${name}`])
    expect(playIn(folder, name)).toEqual(PLAYED)
  })

  it.each([
    ['npm', 'install'],
    ['pnpm', 'add'],
  ])('%s %s gets the laws from the branch of core, beside fast-check', (tool, verb) => {
    const folder = app(`laws-${tool}`)
    run(folder, [tool, verb, `${url}#package/core`, OLDEST_FAST_CHECK])
    expect(playIn(folder, 'laws')).toEqual(PLAYED)
  })

  it('npm 12 installs a branch once .npmrc allows it', () => {
    const node = findPrograms(['node']).find(
      (program) => run(ROOT, [program, '-p', 'parseInt(process.versions.node)']) >= 24,
    )
    if (!node) throw new Error('npm 12 needs a Node 24 or later, and there is none on the PATH.')
    const [folder, tools] = [app('npm-12'), app('npm-12-tools')]
    const env = { PATH: [dirname(node), cleanEnv().PATH].join(delimiter) }
    run(tools, ['npm', 'install', '--no-audit', 'npm@12.2.3'], env)
    const install = () =>
      run(folder, [node, join(tools, 'node_modules/npm/bin/npm-cli.js'), 'install', `${url}#package/bowling`], env)
    expect(install).toThrow('EALLOWGIT')
    writeFileSync(join(folder, '.npmrc'), 'allow-git=root\n')
    install()
    expect(playIn(folder, 'bowling')).toEqual(PLAYED)
  })

  it('pnpm builds a package from its folder on main', () => {
    const [folder, path] = [app('pnpm-folder'), 'path:/packages/bowling']
    run(folder, [
      'pnpm',
      'add',
      `--allow-build=@parlor/bowling@${url}#${git('rev-parse', 'HEAD')}&${path}`,
      `${url}#${path}`,
    ])
    expect(playIn(folder, 'bowling')).toEqual(PLAYED)
  })
})

describe('through a registry', () => {
  let registry
  let env
  const versionOf = (root, name) => manifestIn(join(root, 'packages', name)).version

  beforeAll(async () => {
    registry = fork(fromRoot('e2e/src/packaging/registry.ts'), [join(scratch.path, 'registry')], {
      execArgv: ['--import', 'tsx'],
    })
    const [port] = await once(registry, 'message')
    const address = `http://127.0.0.1:${port}/`
    // These settings replace the user's own, so no command here holds a token for any other registry.
    const userconfig = join(scratch.path, 'npmrc')
    writeFileSync(
      userconfig,
      `registry=${address}\n@parlor:registry=${address}\n//127.0.0.1:${port}/:_authToken=test\n`,
    )
    env = {
      npm_config_userconfig: userconfig,
      npm_config_registry: address,
      npm_config_cache: join(scratch.path, 'cache'),
    }
    run(copy, ['pnpm', 'release:version'])
    run(copy, ['pnpm', 'release'], env)
  })
  afterAll(() => registry?.kill())

  it('the five packages get one version, and a new one if a changeset is waiting', () => {
    const waiting = readdirSync(fromRoot('.changeset')).some((file) => file.endsWith('.md') && file !== 'README.md')
    const version = versionOf(copy, 'core')
    expect(version).toMatch(/^[1-9]/)
    expect(version !== versionOf(ROOT, 'core')).toBe(waiting)
    expect(git('tag').split('\n')).toEqual(PACKAGES.map((name) => `@parlor/${name}@${version}`).sort())
  })

  it.each(PACKAGES)('%s installs and plays', (name) => {
    const folder = app(name)
    run(folder, ['npm', 'install', '--no-audit', `@parlor/${name}`], env)
    expect(manifestIn(join(folder, 'node_modules/@parlor', name)).version).toBe(versionOf(copy, name))
    expect(playIn(folder, name)).toEqual(PLAYED)
  })
})

describe('in another scope', () => {
  const moved = join(scratch.path, 'moved')
  const rescope = (scope) => run(moved, ['pnpm', 'rescope', scope])
  beforeAll(() => void cloneInto(moved))

  it('refuses what is no scope, and one that is in use', () => {
    expect(() => rescope('Games')).toThrow('Usage: pnpm rescope')
    expect(() => rescope('@types')).toThrow('already in use')
    expect(run(moved, ['git', 'status', '--porcelain'])).toBe('')
  })

  it('leaves no trace of the old one, and the packages build, install and play', () => {
    const scope = '@some-other-games'
    rescope(scope)
    expect(() => run(moved, ['git', 'grep', '--quiet', '@parlor'])).toThrow()
    expect(() => rescope('@yet-another')).toThrow('Commit your changes first')
    run(moved, ['pnpm', 'install', '--frozen-lockfile'])
    run(moved, ['pnpm', 'lint'])
    run(moved, ['pnpm', '--filter', `${scope}/whack-a-mole`, 'build'])
    const folder = app('rescoped')
    run(folder, ['npm', 'install', '--offline', '--no-audit', pack(moved, 'whack-a-mole', folder)])
    expect(readdirSync(join(folder, 'node_modules', scope))).toEqual(['whack-a-mole'])
    expect(playIn(folder, 'whack-a-mole', moved)).toEqual(PLAYED)
  })
})
