// Runs on every page of the reference.

document.getElementById('tsd-theme')?.addEventListener('change', ({ target }) => {
  localStorage.setItem('parlor.theme', target.value === 'os' ? 'system' : target.value)
})

// On a phone each row of a table becomes a card, whose cells need their columns' names.
for (const table of document.querySelectorAll('.tsd-typography table')) {
  const names = Array.from(table.tHead?.rows[0].cells ?? [], (cell) => cell.textContent)
  for (const cell of table.querySelectorAll('td')) cell.dataset.column = names[cell.cellIndex] ?? ''
}

// The keyboard can only scroll what it can focus.
for (const block of document.querySelectorAll('pre')) block.tabIndex = 0

// TypeDoc's Menu button hears only a pointer, so the keyboard's click is passed on as a press.
const menuButton = document.querySelector('[data-toggle="menu"]')
const isMenuOpen = () => document.documentElement.classList.contains('has-menu')

function toggleMenu() {
  const target = isMenuOpen() ? document.body : menuButton
  for (const type of ['pointerdown', 'mousedown', 'pointerup', 'mouseup']) {
    target.dispatchEvent(new MouseEvent(type, { bubbles: true, cancelable: true }))
  }
  const next = isMenuOpen() ? document.querySelector('.col-sidebar :is(a, summary)') : menuButton
  requestAnimationFrame(() => next?.focus())
}

menuButton?.setAttribute('role', 'button')
menuButton?.addEventListener('keydown', (event) => {
  if (event.key !== 'Enter' && event.key !== ' ') return
  event.preventDefault()
  toggleMenu()
})
addEventListener('keydown', ({ key }) => key === 'Escape' && isMenuOpen() && toggleMenu())

const showWhetherOpen = () => menuButton?.setAttribute('aria-expanded', String(isMenuOpen()))
new MutationObserver(showWhetherOpen).observe(document.documentElement, { attributeFilter: ['class'] })
showWhetherOpen()
