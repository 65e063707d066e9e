import { type ReactNode, useLayoutEffect } from 'react'
import { useMedia } from '../shared/use-media'
import { useSetting } from '../shared/use-setting'
import { Icon } from '../ui/icon'
import { type Game, games } from './games'

function ThemeButton(): ReactNode {
  const system = useMedia('(prefers-color-scheme: dark)') ? 'dark' : 'light'
  const [theme, setTheme] = useSetting('theme', ['system', 'light', 'dark'])
  const other = (theme === 'system' ? system : theme) === 'dark' ? 'light' : 'dark'
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme
  }, [theme])

  return (
    <button
      type="button"
      className="button quiet icon-only"
      aria-label={`Use the ${other} theme`}
      onClick={() => setTheme(other === system ? 'system' : other)}
    >
      <Icon name={other === 'dark' ? 'moon' : 'sun'} />
    </button>
  )
}

export function Header({ current }: { current: Game | undefined }): ReactNode {
  return (
    <header className="masthead">
      <a className="brand" href="#/">
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <circle cx="6" cy="6" r="5" fill="#d1452f" />
          <rect x="13" y="1" width="10" height="10" rx="2" fill="#3b73c9" />
          <path d="M1 23v-5a5 5 0 0 1 10 0v5z" fill="#3f9152" />
          <path d="m18 12 6 6-6 6-6-6z" fill="#dd9a2b" />
        </svg>
        Parlor
      </a>
      <nav aria-label="Games">
        {games.map((game) => (
          <a key={game.id} href={`#/${game.id}`} data-game={game.id} aria-current={game === current && 'page'}>
            {game.title}
          </a>
        ))}
      </nav>
      <a className="button quiet" href="api/index.html">
        <Icon name="book" /> Docs
      </a>
      <ThemeButton />
    </header>
  )
}
