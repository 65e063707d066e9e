/** `pnpm fixtures`: stores a game for each script that has none yet. What is stored is never rewritten. */
import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { type AnyEngine, createRng, createStore, draw, replay } from '@parlor/core'
import { fromRoot } from '../root'
import { type Checkpoint, engines, type Fixture } from './fixture'
import { SCRIPTS, type Script } from './games'

function play(engine: AnyEngine, name: string, { options, choose }: Script): Fixture {
  const store = createStore(engine, options)
  draw(createRng(name), (r) => {
    while (!engine.isOver(store.getState()))
      store.dispatch(choose(store.getState() as never, r, store.save().actions.length))
  })
  const record = store.save()
  const { length } = record.actions
  const checkpoints: Checkpoint[] = []
  const seen = new Set<string>()
  let state = replay(engine, { ...record, actions: [] })
  checkpoints.push({ after: 0, state, view: engine.view(state), events: [] })
  for (const [index, action] of record.actions.entries()) {
    const result = engine.step(state, action)
    if (!result.ok) throw new Error(result.error.message)
    state = result.state
    // The middle, the end, and the first time that each type of event comes.
    const isNews = result.events.some(({ type }) => !seen.has(type))
    for (const { type } of result.events) seen.add(type)
    if (isNews || index === length >> 1)
      checkpoints.push({ after: index + 1, state, view: engine.view(state), events: result.events })
  }
  return { name, record, checkpoints }
}

for (const [game, scripts] of Object.entries(SCRIPTS)) {
  const engine = engines[game]!
  for (const script of scripts) {
    const name = `v${engine.version}/${game}/${script.name}`
    const file = fromRoot('e2e/fixtures', `${name}.json`)
    if (existsSync(file)) continue
    mkdirSync(dirname(file), { recursive: true })
    writeFileSync(file, `${JSON.stringify(play(engine, name, script))}\n`)
    console.log(`Stored ${name}`)
  }
}
