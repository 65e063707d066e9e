import './shell.css'
import { type ReactNode, useEffect, useRef, useSyncExternalStore } from 'react'
import { Rescue } from '../shared/rescue'
import { games } from './games'
import { Header } from './header'
import { Home } from './home'

function onRoute(notify: () => void): () => void {
  addEventListener('hashchange', notify)
  return () => removeEventListener('hashchange', notify)
}

/** Routes by the address's fragment, which also works on a page opened from disk. */
export function App(): ReactNode {
  const hash = useSyncExternalStore(onRoute, () => location.hash)
  const [, id, page = ''] = hash.split('/')
  const game = games.find((each) => each.id === id)
  const main = useRef<HTMLElement>(null)
  const shown = useRef(hash)

  useEffect(() => {
    document.title = game ? `${game.title} · Parlor` : 'Parlor'
    if (shown.current === hash) return
    shown.current = hash
    // A screen may have put the focus where play goes on.
    if (!main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true })
    scrollTo(0, 0)
  }, [game, hash])

  return (
    <div className="app" data-game={game?.id}>
      <Header current={game} />
      <main ref={main} tabIndex={-1}>
        {game ? (
          <>
            <div className="game-title">
              <h1>{game.title}</h1>
              <code>@parlor/{game.id}</code>
            </div>
            <Rescue key={hash} game={page === '' ? game.id : undefined}>
              <game.Screen page={page} />
            </Rescue>
          </>
        ) : (
          <Home />
        )}
      </main>
      <footer>Parlor is MIT licensed. Games are saved in this browser, and nothing leaves it.</footer>
    </div>
  )
}
