import './home.css'
import type { ReactNode } from 'react'
import { games } from './games'

export function Home(): ReactNode {
  return (
    <>
      <div className="hero">
        <div>
          <h1>
            You draw the game. <em>Parlor knows the rules.</em>
          </h1>
          <p>
            Four rules engines for TypeScript, with plain JSON state, pure functions and no dependencies. Play them
            here, then read the <a href="api/index.html">guides and reference</a>.
          </p>
        </div>
        <pre className="sample">
          <b>import</b> {'{ createGame, roll, score }'}
          {'\n  '}
          <b>from</b> <i>'@parlor/bowling'</i>
          {'\n\n'}
          <b>const</b> game = [<i>10</i>, <i>7</i>, <i>3</i>, <i>9</i>]{'\n'}
          {'  .reduce(roll, createGame())\n\n'}
          score(game) <small>{'// => 48'}</small>
        </pre>
      </div>
      <ul className="shelf">
        {games.map(({ id, title, blurb, Cover }) => (
          <li key={id} className="card" data-game={id}>
            <Cover />
            <h2>
              <a href={`#/${id}`}>{title}</a>
            </h2>
            <p>{blurb}</p>
            <code>@parlor/{id}</code>
          </li>
        ))}
      </ul>
    </>
  )
}
