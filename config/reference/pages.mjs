import { Converter, JSX, PageEvent, ReflectionKind } from 'typedoc'

/** The playground keeps its theme under a key of its own. This runs before TypeDoc reads its. */
const SHARE_THEME = `try {
  const theme = localStorage.getItem('parlor.theme')
  if (theme) localStorage.setItem('tsd-theme', theme === 'light' || theme === 'dark' ? theme : 'os')
} catch {}`

/**
 * The package that a page documents, if it is one of a package's.
 *
 * @param {import('typedoc').Reflection | undefined} reflection
 * @returns {string | undefined}
 */
function packageOf(reflection) {
  if (!reflection?.kindOf(ReflectionKind.Module)) return reflection && packageOf(reflection.parent)
  return /^@parlor\/[^/]+/.exec(reflection.name)?.[0]
}

/**
 * Fits TypeDoc's pages to the site.
 *
 * @param {import('typedoc').Application} app
 */
export function load({ converter, renderer }) {
  // A guide is named by its heading. TypeDoc's own way, front matter, would show as a table on GitHub.
  converter.on(Converter.EVENT_CREATE_DOCUMENT, (_, document) => {
    document.name = /^# (.+)/.exec(document.content[0]?.text ?? '')?.[1] ?? document.name
  })

  renderer.hooks.on('head.end', () =>
    JSX.createElement('script', null, JSX.createElement(JSX.Raw, { html: SHARE_THEME })),
  )

  renderer.hooks.on('content.begin', ({ page, urlTo }) => {
    const name = packageOf(page.model)
    const guide = page.project.documents.find((document) => document.name === 'Installing')
    return name
      ? JSX.createElement('a', { class: 'install', href: urlTo(guide) }, `How to install ${name}`)
      : JSX.createElement(JSX.Fragment, null)
  })

  // TypeDoc writes a navigation link the same on every page, however deep, in the toolbar and in a phone's menu.
  renderer.on(PageEvent.END, (page) => {
    const up = '../'.repeat(page.url.split('/').length)
    page.contents = page.contents?.replace(/(?<=<a href=")\.\.\/(?=index\.html"[^>]*>Playground<)/g, up)
  })
}
