import { execSync, spawn } from 'node:child_process'
import { appendFileSync, mkdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { chromium } from 'playwright-core'
import { expect, it, onTestFinished, vi } from 'vitest'
import { chromiumOptions } from '../../../testing/programs'
import { fromRoot } from '../root'
import { cleanEnv, scratchFolder } from '../shell'
import { cloneInto } from './clone'

const SERVE = 'npx vite'
const WAIT = { timeout: 30_000 }

/** The code blocks of each numbered step, each with the file that the sentence before it names. */
const steps = readFileSync(fromRoot('docs/tutorial.md'), 'utf8')
  .split(/^## \d\. /m)
  .slice(1)
  .map((text) =>
    [...text.matchAll(/(?:`(\S+)`:\n\n)?```\w+\n([\s\S]*?)```/g)].map(([, file, code]) => ({ file, code })),
  )

it('goes from an empty folder and a fresh clone to a game that survives a reload', async () => {
  const scratch = scratchFolder()
  onTestFinished(scratch.remove)
  const repo = cloneInto(join(scratch.path, 'parlor'))
  const cwd = join(scratch.path, 'app')
  mkdirSync(cwd)
  const env = { ...cleanEnv(), NO_COLOR: '1' }
  let printed = ''

  function serve() {
    // In a group of its own, so that npx and Vite end together.
    const server = spawn(SERVE, ['--host', '127.0.0.1'], {
      cwd,
      env,
      shell: true,
      detached: true,
      stdio: ['pipe', 'pipe', 'inherit'],
    })
    onTestFinished(() => void process.kill(-server.pid))
    server.stdout.on('data', (text) => {
      printed += text
    })
  }

  function follow(step) {
    for (const { file, code } of steps[step - 1]) {
      if (file) appendFileSync(join(cwd, file), code)
      else if (code.trim() === SERVE) serve()
      else
        for (const line of code.trim().split('\n')) execSync(line.replaceAll('REPO', repo), { cwd, env, stdio: 'pipe' })
    }
  }

  const browser = await chromium.launch(chromiumOptions())
  onTestFinished(() => browser.close())
  const page = await browser.newPage()
  const errors = []
  page.on('pageerror', ({ message }) => errors.push(message))
  const cells = page.locator('#board button')
  const board = async () => (await cells.allTextContents()).join()
  const status = () => page.locator('#status').textContent()

  async function followAndReload(step) {
    const reloaded = page.waitForEvent('load')
    follow(step)
    await reloaded
    await cells.first().waitFor()
  }

  expect(steps).toHaveLength(4)
  follow(1)
  follow(2)
  const connected = page.waitForEvent('console', (message) => message.text().includes('[vite] connected'))
  await page.goto(await vi.waitUntil(() => /http:\S+/.exec(printed)?.[0], WAIT))
  await connected
  await expect.poll(board, WAIT).toBe(','.repeat(80))

  await followAndReload(3)
  await cells.first().click({ button: 'right' })
  expect([await cells.first().textContent(), await status()]).toEqual(['🚩', 'ready, 9 mines left'])

  await followAndReload(4)
  await cells.nth(40).click()
  const played = await board()
  expect(await cells.nth(40).textContent()).toBe('·')
  await page.reload()
  await expect.poll(board, WAIT).toBe(played)

  await page.getByText('New game').click()
  expect([await board(), await status(), errors]).toEqual([','.repeat(80), 'ready, 10 mines left', []])
})
