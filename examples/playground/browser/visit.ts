import type { Page } from 'playwright-core'
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest'
import { openSite, type Site, type VisitOptions } from './site'

/** Gives a test file its `visit`, which opens a fresh page and fails the test if anything goes wrong in it. */
export function setUpVisits(): (route: string, options?: VisitOptions) => Promise<Page> {
  let site: Site
  beforeAll(async () => {
    site = await openSite()
  })
  afterAll(() => site?.close())

  return async (route, options) => {
    const { page, faults } = await site.visit(route, options)
    onTestFinished(async () => {
      await page.context().close()
      expect(faults.filter((fault) => !options?.expected?.test(fault))).toEqual([])
    })
    return page
  }
}

/** Where the site is opened from, for `it.each`. */
export const ORIGINS = [
  { origin: 'a server', fromDisk: false },
  { origin: 'disk', fromDisk: true },
]
