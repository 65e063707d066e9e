import type { Locator, Page } from 'playwright-core'

export const button = (scope: Page | Locator, name: string | RegExp): Locator =>
  scope.getByRole('button', { name, exact: true })

export const field = (scope: Page | Locator, label: string): Locator => scope.getByLabel(label, { exact: true })

export const dialog = (page: Page): Locator => page.getByRole('dialog')

/** Waits for an element to show some text. */
export const sees = (scope: Locator, text: string | RegExp): Promise<void> =>
  scope.filter({ hasText: text }).first().waitFor()

/** Waits for the game's status line to say something. */
export const says = (page: Page, text: string | RegExp): Promise<void> => sees(page.getByRole('status'), text)

/** The value of a labelled figure, such as the score. */
export const figure = (page: Page, label: string): Locator => page.locator(`dt:text-is("${label}") + dd`)

/** The record that the panel shows. */
export async function shownRecord(page: Page): Promise<unknown> {
  return JSON.parse((await page.getByRole('region', { name: 'Record' }).textContent())!)
}

export async function loadRecord(page: Page, record: unknown): Promise<void> {
  await button(page, 'Load').click()
  await dialog(page)
    .getByRole('textbox')
    .fill(typeof record === 'string' ? record : JSON.stringify(record))
  await button(dialog(page), 'Load').click()
}

/** Presses Tab until `target` has the focus, as someone without a mouse must. */
export async function tabTo(page: Page, target: Locator, key = 'Tab'): Promise<void> {
  for (let presses = 0; presses < 100; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return
    await page.keyboard.press(key)
  }
  throw new Error(`Tab does not reach ${target}.`)
}

/** A phone, upright and on its side. */
export const PHONES = [
  { width: 360, height: 640 },
  { width: 640, height: 360 },
] as const

/** Whether all of an element is in the window, with no scrolling. */
export const isOnScreen = (target: Locator): Promise<boolean> =>
  target.evaluate((element) => {
    const { top, left, bottom, right } = element.getBoundingClientRect()
    return bottom > top && top >= -1 && left >= -1 && bottom <= innerHeight + 1 && right <= innerWidth + 1
  })

/** Drops a file on the page. */
export async function dropFile(page: Page, name: string, bytes: Uint8Array): Promise<void> {
  await page.evaluate(
    ([name, bytes]) => {
      const dataTransfer = new DataTransfer()
      dataTransfer.items.add(new File([new Uint8Array(bytes)], name))
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }))
    },
    [name, [...bytes]] as const,
  )
}
