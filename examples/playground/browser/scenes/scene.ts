import type { Page } from 'playwright-core'
import { button } from '../controls'
import { reloadWith, type VisitOptions } from '../site'

/** A screen of the playground, and how to get to it. */
export interface Scene extends Pick<VisitOptions, 'saved'> {
  route: string
  arrange?: (page: Page) => Promise<unknown>
}

export const press =
  (name: string | RegExp) =>
  (page: Page): Promise<void> =>
    button(page, name).first().click()

/** Stops the games' clocks for a scene, and leaves the page's timers running. */
export function holdStill(): void {
  performance.now = () => 0
}

/** Takes a page that is on the site to a scene. */
export async function stage(page: Page, { route, saved = {}, arrange }: Scene): Promise<void> {
  await reloadWith(page, route, saved)
  await arrange?.(page)
}
