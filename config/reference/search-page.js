// Fills TypeDoc's search dialog from MiniSearch. TypeDoc still opens the dialog, and moves through the results by key.
{
  const SHOWN = 10
  const base = document.documentElement.dataset.base
  const [input, results, status] = ['input', 'results', 'status'].map((id) =>
    document.getElementById(`tsd-search-${id}`),
  )

  const element = (tag, properties, ...children) => {
    const made = Object.assign(document.createElement(tag), properties)
    made.append(...children)
    return made
  }

  const load = (name) =>
    new Promise((onload, onerror) =>
      document.head.append(element('script', { src: `${base}assets/${name}`, onload, onerror })),
    )

  const wordsOf = (text) => text.match(/[\p{L}\p{N}]+/gu) ?? []

  async function buildIndex() {
    await Promise.all(['minisearch.js', 'search-entries.js'].map(load))
    const index = new window.MiniSearch({
      fields: ['name', 'parts', 'headings', 'text'],
      tokenize: wordsOf,
      searchOptions: { prefix: true, combineWith: 'AND', boost: { name: 10, parts: 2, headings: 5 } },
    })
    // The parts of a name let `sheet` find `parseSheet`.
    index.addAll(window.searchEntries.map((entry) => ({ ...entry, parts: entry.name.replace(/(?=[A-Z])/g, ' ') })))
    return index
  }

  /** The very name comes first, and then what has the words as they were typed. */
  function weightOf({ name, text, weight }, query) {
    if (name.toLowerCase() === query) return weight * 100
    return text.toLowerCase().includes(query) ? weight * 3 : weight
  }

  function optionFor({ id, name, parent, kind, url }) {
    const icon = element('span')
    icon.innerHTML = `<svg width="20" height="20" class="tsd-kind-icon" aria-hidden="true"><use href="#icon-${kind}"></use></svg>`
    const label = element(
      'span',
      { className: 'text' },
      element('span', { className: 'parent' }, parent && `${parent}.`),
      name,
    )
    const link = element('a', { href: base + url, tabIndex: -1 }, icon.firstChild, label)
    return element('li', { id: `search-result-${id}`, role: 'option', ariaSelected: 'false' }, link)
  }

  let building
  async function search() {
    building ??= buildIndex()
    const index = await building
    const query = input.value.trim()
    const boostDocument = (id) => weightOf(window.searchEntries[id], query.toLowerCase())
    const found = index.search(query, { boostDocument }).slice(0, SHOWN)
    results.replaceChildren(...found.map(({ id }) => optionFor(window.searchEntries[id])))
    const nothing = element('div', {}, 'Nothing was found for ', element('strong', {}, query))
    status.replaceChildren(...(query && found.length === 0 ? [nothing] : []))
  }

  // Heard on the way down, so that TypeDoc's own search never is.
  document.addEventListener(
    'input',
    (event) => {
      if (event.target !== input) return
      event.stopPropagation()
      search()
    },
    true,
  )
}
