import type { ParsedGame, ParsedGames } from '@parlor/mancala'
import { type ReactNode, useState } from 'react'
import { explain } from '../shared/faults'
import { download, FileField, readText } from '../shared/files'
import { Button } from '../ui/button'
import { Dialog } from '../ui/dialog'
import { Select, TextField } from '../ui/fields'
import { count, isolate } from '../ui/words'
import { type AnyRecord, formatText, parseText } from './engines'

const MAX_MEGABYTES = 4
const REFUSALS_SHOWN = 3

type Game = ParsedGame<AnyRecord>
type Collection = ParsedGames<AnyRecord>

interface TextDialogProps {
  game: Game
  players: readonly [string, string]
  onOpen: (game: Game) => void
  onClose: () => void
}

interface Form {
  /** Until something is typed, the box follows the game, which the computer may move in. */
  readonly typed?: string
  readonly error?: string
  readonly collection?: Collection
  readonly chosen?: string
}

function written({ record, tags }: Game, players: readonly [string, string]): { text: string; error?: string } {
  try {
    return { text: formatText(record, tags, players) }
  } catch (refusal) {
    return { text: '', error: `This game cannot be written as text. ${explain(refusal)}` }
  }
}

function titleOf({ tags, record }: Game, index: number): string {
  const players = (record.options ?? record.start)!.players!.map(isolate).join(' – ')
  const moves = count(record.actions.filter(({ type }) => type === 'sow').length, 'move')
  const known = [tags.Result, tags.Event, tags.Date].filter((value) => value && !/^[\s*?.]*$/.test(value))
  return `${index + 1}. ${[players, moves, ...known].join(', ')}`
}

function Choice({
  collection,
  chosen,
  onChoose,
}: {
  collection: Collection
  chosen: string
  onChoose: (index: string) => void
}): ReactNode {
  const { games, refused } = collection
  return (
    <div className="collection" role="alert">
      <Select
        label={`Choose among its ${count(games.length, 'game')}`}
        value={chosen}
        options={Object.fromEntries(games.map((game, index) => [index, titleOf(game, index)]))}
        onChange={onChoose}
      />
      {refused.length > 0 && <p className="note">{refused.length} more could not be read.</p>}
      {refused.slice(0, REFUSALS_SHOWN).map(({ line, message }) => (
        <p key={`${line} ${message}`} className="note">
          {message.startsWith('Line') ? message : `Line ${line}: ${message}`}
        </p>
      ))}
    </div>
  )
}

/** Shows the game as other programs write it, and opens one of theirs in its place. */
export function TextDialog({ game, players, onOpen, onClose }: TextDialogProps): ReactNode {
  const own = written(game, players)
  const [form, setForm] = useState<Form>({})
  const { typed, collection, chosen = '0' } = form
  const fail = (refusal: unknown): void => setForm((last) => ({ ...last, error: explain(refusal) }))

  function open(): boolean {
    if (typed === undefined || typed === own.text) return true
    try {
      const found = collection ?? parseText(typed)
      const { games, refused } = found
      if (games.length === 0) setForm({ typed, error: refused[0]?.message ?? 'The text holds no game.' })
      else if (!collection && games.length + refused.length > 1) setForm({ typed, collection: found })
      else {
        onOpen(games[Number(chosen)]!)
        return true
      }
    } catch (refusal) {
      fail(refusal)
    }
    return false
  }

  return (
    <Dialog title="Game text" submitLabel="Open" onSubmit={open} onClose={onClose}>
      <TextField
        label="This game, or paste others over it"
        lines={8}
        value={typed ?? own.text}
        error={form.error ?? (typed === undefined ? own.error : undefined)}
        onChange={(text) => setForm({ typed: text })}
      />
      {collection && (
        <Choice collection={collection} chosen={chosen} onChoose={(index) => setForm({ ...form, chosen: index })} />
      )}
      <p className="note">OGN as Aualé writes it, or Togyzkumalak as PlayOK does.</p>
      <FileField
        label="Or open a file"
        accept=".ogn,.pgn,.txt"
        onFile={(file) => readText(file, MAX_MEGABYTES).then((text) => setForm({ typed: text }), fail)}
      />
      <Button
        disabled={own.text === ''}
        onClick={() => download(game.record.game === 'mancala' ? 'game.ogn' : 'game.txt', own.text, 'text/plain')}
      >
        Download this game
      </Button>
    </Dialog>
  )
}
