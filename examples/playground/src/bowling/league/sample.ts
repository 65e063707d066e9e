import { schedule } from '@parlor/bowling/league'
import { createRng, draw } from '@parlor/core'

/** Made-up teams, and each bowler's entering average. */
const TEAMS: Readonly<Record<string, Readonly<Record<string, number>>>> = {
  Owls: { Ann: 171, Bo: 148, Cy: 196 },
  Foxes: { Di: 182, Ed: 135, Flo: 164 },
  Hares: { Gus: 157, Hal: 204, Ivy: 126 },
  Otters: { Jo: 143, Kit: 177, Lou: 168 },
}

/** Six weeks of a league as its secretary might keep them, with one absence. */
export function sampleLeague(): string {
  const [rows] = draw(createRng('league'), (r) =>
    schedule(Object.keys(TEAMS), 6).flatMap((fixtures, week) =>
      fixtures.flatMap(({ teams }) =>
        teams.flatMap((team, side) =>
          Object.entries(TEAMS[team]!).map(([name, average]) => {
            const games = [0, 1, 2].map(() => String(average + r.int(-25, 25) + r.int(-20, 24)))
            if (week === 2 && name === 'Ed') games.fill('absent')
            return [week + 1, team, teams[1 - side], name, average, ...games].join()
          }),
        ),
      ),
    ),
  )
  return ['Week,Team,Opponent,Name,Average,Game 1,Game 2,Game 3', ...rows].join('\n')
}

/** Whether a text is the sample, perhaps with a few lines tried differently, and so nobody's own work. */
export function isSample(text: string): boolean {
  const sample = new Set(sampleLeague().split('\n'))
  const lines = text.trim().split('\n')
  return lines.length > 1 && lines.filter((line) => sample.has(line)).length > lines.length * 0.8
}
