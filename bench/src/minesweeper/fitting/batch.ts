/** One core's share of the fitter's work. */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { deserialize, serialize } from 'node:v8'
import { type Example, exampleOf } from './examples'
import { FIRST } from './regression'
import { learnBatch, type Sample } from './samples'

/** Which batch, and whether to take its samples from the last run. */
export interface Batch {
  readonly number: number
  readonly reuse: boolean
}

const kept = new URL('../../../node_modules/.cache/samples/', import.meta.url)

/** The examples of one batch. */
export function examplesOf({ number, reuse }: Batch): Example[] {
  const file = new URL(String(number), kept)
  if (!reuse) {
    mkdirSync(kept, { recursive: true })
    writeFileSync(file, serialize(learnBatch(number)))
  }
  const samples: Sample[] = deserialize(readFileSync(file))
  return samples.map((sample) => exampleOf(sample, FIRST))
}
