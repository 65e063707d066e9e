import { Converter } from 'typedoc'

/**
 * Names each guide in the site's menu by its heading. TypeDoc's own way, front matter, would show as a table on GitHub.
 *
 * @param {import('typedoc').Application} app
 */
export function load(app) {
  app.converter.on(Converter.EVENT_CREATE_DOCUMENT, (_, document) => {
    document.name = /^# (.+)/.exec(document.content[0]?.text ?? '')?.[1] ?? document.name
  })
}
