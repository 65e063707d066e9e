import { accessSync, constants } from 'node:fs'
import { delimiter, join } from 'node:path'

const CHROMIUM_NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']

function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK)
    return true
  } catch {
    return false
  }
}

/** Every program of one of these names on the PATH, in the PATH's order. */
export function findPrograms(names: readonly string[]): string[] {
  const folders = (process.env.PATH ?? '').split(delimiter)
  return folders.flatMap((folder) => names.map((name) => join(folder, name))).filter(isExecutable)
}

/** What Playwright needs to launch the Chromium named by `PARLOR_CHROMIUM` or found on the PATH, and keep it offline. */
export function chromiumOptions(): { executablePath: string; args: string[] } {
  const executablePath = process.env.PARLOR_CHROMIUM ?? findPrograms(CHROMIUM_NAMES)[0]
  if (!executablePath)
    throw new Error('There is no Chromium on the PATH. Install it, or set PARLOR_CHROMIUM to its path.')
  const args = [
    '--disable-gpu',
    '--disable-quic',
    '--no-first-run',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  ]
  return { executablePath, args }
}

/** The Firefox named by `PARLOR_FIREFOX` or found on the PATH. */
export function findFirefox(): string {
  const program = process.env.PARLOR_FIREFOX ?? findPrograms(['firefox-esr', 'firefox'])[0]
  if (!program) throw new Error('There is no Firefox on the PATH. Install it, or set PARLOR_FIREFOX to its path.')
  return program
}
