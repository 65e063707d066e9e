import type { WhackAMoleEvent } from '@parlor/whack-a-mole'

/** A note that slides between two pitches, in hertz, and fades over so many seconds. */
type Note = readonly [wave: OscillatorType, from: number, to: number, seconds: number]

const FANFARE: readonly Note[] = [523, 659, 784, 1047].map((pitch) => ['triangle', pitch, pitch, 0.16])

function tuneFor(event: WhackAMoleEvent): readonly Note[] {
  switch (event.type) {
    case 'moleUp':
    case 'moleHopped':
      return [['sine', 280, 560, 0.09]]
    case 'hit':
      if (event.avoid) return [['sawtooth', 140, 30, 0.45]]
      if (event.hitsLeft > 0) return [['square', 1250, 1100, 0.07]]
      return [
        ['triangle', 320, 90, 0.06],
        ['sine', 880, event.kind === 'golden' ? 1760 : 990, 0.13],
      ]
    case 'miss':
      return [['triangle', 130, 60, 0.12]]
    case 'gameOver':
      return FANFARE
    default:
      return []
  }
}

let audio: AudioContext | undefined

/** Synthesises an event's sound. The first event follows a click or a key, which is when a browser allows audio. */
export function playSound(event: WhackAMoleEvent): void {
  const tune = tuneFor(event)
  if (tune.length === 0 || typeof AudioContext === 'undefined') return
  audio ??= new AudioContext()
  // Not only `suspended`: after a call or a switch of apps, iOS leaves it `interrupted`.
  if (audio.state !== 'running') audio.resume().catch(() => {})
  let time = audio.currentTime
  for (const [type, from, to, seconds] of tune) {
    const tone = new OscillatorNode(audio, { type })
    const volume = new GainNode(audio)
    tone.frequency.setValueAtTime(from, time).exponentialRampToValueAtTime(to, time + seconds)
    volume.gain.setValueAtTime(0.12, time).exponentialRampToValueAtTime(0.001, time + seconds)
    tone.connect(volume).connect(audio.destination)
    tone.start(time)
    time += seconds
    tone.stop(time)
  }
}
