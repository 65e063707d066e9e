import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { IndexEvent, RendererEvent } from 'typedoc'

/** How TypeDoc's script makes a query: in lunr's syntax, unescaped, so that `a:b` throws and `a-b` finds nothing. */
const THEIR_QUERY = /\.split\(" "\)\.map\((\w)=>\1\.length\?`\*\$\{\1\}\*`:""\)/

/** Words only. Each must be there, and a whole word counts for more than a part of one. */
// biome-ignore lint/suspicious/noTemplateCurlyInString: this is source code
const OUR_QUERY = '.split(/[^\\p{L}\\p{N}]+/u).filter(Boolean).map((word) => `+*${word}* ${word}^10`)'

/**
 * Makes the search take any text, and find the guides by their headings first.
 *
 * @param {import('typedoc').Application} app
 */
export function load({ renderer }) {
  renderer.on(IndexEvent.PREPARE_INDEX, (event) => {
    event.searchFieldWeights.headings = 10
    event.searchResults.forEach((reflection, index) => {
      const text = reflection.isDocument() ? reflection.content.map((part) => part.text).join('') : ''
      event.searchFields[index].headings = text.match(/^#+ .+/gm)?.join(' ') ?? ''
    })
  })

  // After TypeDoc has copied its assets.
  const patch = ({ outputDirectory }) => {
    const file = join(outputDirectory, 'assets/main.js')
    const script = readFileSync(file, 'utf8')
    if (!THEIR_QUERY.test(script)) throw new Error("TypeDoc's search has changed: see config/reference/search.mjs.")
    writeFileSync(
      file,
      script.replace(THEIR_QUERY, () => OUR_QUERY),
    )
  }
  renderer.on(RendererEvent.END, patch, -100)
}
