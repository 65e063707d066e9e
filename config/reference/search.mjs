import { copyFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { Comment, IndexEvent, JSX, ReflectionKind, RendererEvent } from 'typedoc'

/** How much a match counts for, by what it is in. A field of an interface counts for 1. */
const WEIGHTS = [
  [ReflectionKind.Document | ReflectionKind.Project | ReflectionKind.Module, 6],
  [ReflectionKind.Function | ReflectionKind.Variable | ReflectionKind.Class, 4],
  [ReflectionKind.Interface | ReflectionKind.TypeAlias, 2],
]

/** @param {import('typedoc').Reflection} reflection */
function textOf(reflection) {
  if (reflection.isDocument()) return Comment.combineDisplayParts(reflection.content)
  if (reflection.isProject()) return Comment.combineDisplayParts(reflection.readme)
  const comments = [reflection, ...(reflection.signatures ?? [])].flatMap(({ comment }) => comment ?? [])
  const tags = comments.flatMap(({ blockTags }) => blockTags).filter(({ tag }) => tag !== '@example')
  return [...comments.map(({ summary }) => summary), ...tags.map(({ content }) => content)]
    .flatMap((parts) => parts.map(({ text }) => text))
    .join(' ')
}

/**
 * Lists all that can be searched for, for `search-page.js` to index with MiniSearch. TypeDoc's own search reads what is
 * typed as lunr's query language, in which `a:b` throws and `illegal-move` finds nothing.
 *
 * @param {import('typedoc').Application} app
 */
export function load({ renderer }) {
  let found = []
  renderer.on(IndexEvent.PREPARE_INDEX, (event) => {
    found = event.searchResults.filter((reflection) => !reflection.kindOf(ReflectionKind.Reference))
    event.searchResults = []
  })

  renderer.hooks.on('body.end', (context) =>
    JSX.createElement('script', { defer: true, src: context.relativeURL('assets/search-page.js', true) }),
  )

  renderer.on(RendererEvent.END, ({ outputDirectory, project }) => {
    const entries = [project, ...found].map((reflection, id) => {
      const text = textOf(reflection)
      return {
        id,
        name: reflection.name,
        parent: reflection.parent?.isProject() === false ? reflection.parent.getFullName() : '',
        kind: reflection.isProject() ? ReflectionKind.Document : reflection.kind,
        url: renderer.router.getFullUrl(reflection),
        weight: WEIGHTS.find(([kinds]) => reflection.kindOf(kinds))?.[1] ?? 1,
        headings: text.match(/^#+ .+/gm)?.join(' ') ?? '',
        text,
      }
    })
    // Plain scripts, since a page that is opened from disk may load neither modules nor JSON.
    const asset = (name) => join(outputDirectory, 'assets', name)
    writeFileSync(asset('search-entries.js'), `window.searchEntries = ${JSON.stringify(entries)}`)
    copyFileSync(fileURLToPath(new URL('../umd/index.js', import.meta.resolve('minisearch'))), asset('minisearch.js'))
    copyFileSync(fileURLToPath(new URL('search-page.js', import.meta.url)), asset('search-page.js'))
  })
}
