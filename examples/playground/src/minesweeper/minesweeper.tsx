import './minesweeper.css'
import { type ParsedReplay, parseReplay } from '@parlor/minesweeper/replays'
import { type ReactNode, useEffect, useState } from 'react'
import { explain } from '../shared/faults'
import { FileField, readBytes, useFileDrop } from '../shared/files'
import { Dialog } from '../ui/dialog'
import { Game } from './game'
import { PositionStudy } from './position'
import { ReplayFile } from './replay-file'

const MAX_MEGABYTES = 2

const GAME = '#/minesweeper'
const REPLAY = `${GAME}/replay`

/** The last replay file to be opened. It has a page of its own, so that Back leads out of it, and so outlives the screen. */
let lastOpened: { replay: ParsedReplay; number: number } | null = null

/** The player's game, or in its place a pasted position or a replay file. */
export function Minesweeper({ page }: { page: string }): ReactNode {
  const [opened, setOpened] = useState(lastOpened)
  const [fault, setFault] = useState<string | null>(null)

  // A reload forgets the file.
  useEffect(() => {
    if (page === 'replay' && !opened) location.replace(GAME)
  }, [page, opened])

  async function open(file: File): Promise<void> {
    try {
      const replay = parseReplay(await readBytes(file, MAX_MEGABYTES))
      lastOpened = { replay, number: (lastOpened?.number ?? 0) + 1 }
      setOpened(lastOpened)
      location.hash = REPLAY
    } catch (refusal) {
      setFault(explain(refusal))
    }
  }
  useFileDrop(open)

  const studies = (
    <div className="card">
      <h2 className="caption">Study</h2>
      <a className="button" href="#/minesweeper/position">
        Paste a position
      </a>
      <FileField label="Drop or open a replay file" accept=".avf,.rmv,.evf,.mvf,.rawvf,.txt" onFile={open} />
    </div>
  )

  return (
    <>
      {page === 'replay' && opened && (
        <ReplayFile key={opened.number} replay={opened.replay} onClose={() => history.back()} />
      )}
      {page !== 'replay' && (page === 'position' ? <PositionStudy /> : <Game studies={studies} />)}
      {fault && (
        <Dialog title="That replay cannot be opened" submitLabel="OK" onClose={() => setFault(null)}>
          <p className="error" role="alert">
            {fault}
          </p>
        </Dialog>
      )}
    </>
  )
}
