/** A secretary with a pencil, who adds everything up afresh for each figure and shares nothing with the package. */
import fc from 'fast-check'

const between = (min, max) => fc.integer({ min, max })
const TEAMS = ['Owls', 'Foxes', 'Hares']
const POOL = ['Owls 0', 'Owls 1', 'Foxes 0', 'Foxes 1', 'Hares 0', 'Hares 1', 'Sub 0', 'Sub 1']

const rules = fc.record({
  base: between(150, 230),
  percent: fc.constantFrom(0, 80, 90, 100),
  establishGames: between(0, 6),
  absentPenalty: between(0, 15),
  vacancyScore: between(100, 140),
  maxHandicap: between(0, 120),
  earnMargin: fc.option(between(0, 20), { nil: undefined, freq: 2 }),
  points: fc.record({
    game: between(0, 3),
    series: between(0, 3),
    bowlerGame: between(0, 2),
    bowlerSeries: between(0, 2),
  }),
})
// Few different scores make many ties.
const scores = fc.array(fc.constantFrom(100, 140, 141, 180, 'absent'), { minLength: 2, maxLength: 2 })
const match = fc
  .tuple(
    fc.shuffledSubarray(TEAMS, { minLength: 2, maxLength: 2 }),
    fc.shuffledSubarray(POOL, { minLength: 4, maxLength: 4 }),
    fc.array(fc.option(scores, { freq: 8 }), { minLength: 4, maxLength: 4 }),
    between(0, 9),
  )
  .map(([teams, names, lines, forfeit]) => ({
    sides: teams.map((team, side) => {
      const line = (at) => lines[at] && { name: names[at], scores: lines[at], substitute: !names[at].startsWith(team) }
      const bowlers = [line(2 * side), line(2 * side + 1)]
      return side === forfeit ? { team, forfeit: true } : { team, bowlers, forfeit: side + 2 === forfeit }
    }),
  }))
  .filter(({ sides }) => sides.some(({ bowlers }) => bowlers?.some(Boolean)))

/** Three teams of two, with two substitutes, and matches of two games. */
export const anySeason = fc.record({
  rules,
  teams: fc
    .array(fc.option(between(90, 220), { nil: undefined, freq: 2 }), { minLength: 6, maxLength: 6 })
    .map((averages) =>
      TEAMS.map((name, team) => ({
        name,
        bowlers: [0, 1].map((at) => ({ name: `${name} ${at}`, average: averages[2 * team + at] })),
      })),
    ),
  weeks: fc.array(fc.record({ matches: fc.array(match, { maxLength: 2 }) }), { maxLength: 6 }),
})

const add = (numbers) => numbers.reduce((sum, number) => sum + number, 0)

export function gamesOf(weeks, name) {
  const lines = weeks.flatMap(({ matches }) =>
    matches.flatMap(({ sides }) => sides.flatMap(({ bowlers = [] }) => bowlers)),
  )
  return lines.flatMap((line) => (line?.name === name ? line.scores : [])).filter((score) => score !== 'absent')
}

/** A bowler's average for a week, which may be the one after the last. */
export function pencilAverage({ rules, teams, weeks }, name, week) {
  const entering = teams.flatMap(({ bowlers }) => bowlers).find((bowler) => bowler.name === name)?.average
  const before = gamesOf(weeks.slice(0, week), name)
  if (entering !== undefined && (before.length < rules.establishGames || before.length === 0)) return entering
  const games = before.length > 0 ? before : gamesOf(weeks.slice(week, week + 1), name)
  return games.length > 0 ? Math.trunc(add(games) / games.length) : null
}

/** Each team's points won, points lost, score and total. */
export function pencilTable(season) {
  const { rules } = season
  const table = Object.fromEntries(TEAMS.map((team) => [team, [0, 0, 0, 0]]))
  season.weeks.forEach(({ matches }, week) => {
    const game = (line, at, withHandicap) => {
      const average = line && pencilAverage(season, line.name, week)
      const lacks = Math.max(0, rules.base - (average ?? rules.vacancyScore))
      const handicap = withHandicap ? Math.min(rules.maxHandicap, Math.trunc((lacks * rules.percent) / 100)) : 0
      if (average === null) return rules.vacancyScore + handicap
      return (line.scores[at] === 'absent' ? average - rules.absentPenalty : line.scores[at]) + handicap
    }
    const pins = (side, positions, games, withHandicap = true) =>
      add(positions.flatMap((position) => games.map((at) => game(side.bowlers[position], at, withHandicap))))
    const target = (side, positions, games) =>
      add(
        positions.map(
          (at) => (pencilAverage(season, side.bowlers[at]?.name ?? '', week) ?? rules.vacancyScore) - rules.earnMargin,
        ),
      ) * games.length
    const forfeits = (side) =>
      side.forfeit || side.bowlers.every((line) => !line || line.scores.every((score) => score === 'absent'))
    const contests = [[0, 1], [0], [1]].flatMap((positions) =>
      [[0, 1], [0], [1]].map((games) => {
        const kind = positions.length > 1 ? ['game', 'series'] : ['bowlerGame', 'bowlerSeries']
        return { positions, games, worth: rules.points[kind[games.length - 1]] }
      }),
    )
    for (const [own, other] of matches.flatMap(({ sides }) => [sides, [...sides].reverse()])) {
      const row = table[own.team]
      for (const { positions, games, worth } of contests) {
        if (forfeits(own) && forfeits(other) && positions.length === 1) continue
        const earned = () =>
          rules.earnMargin === undefined || pins(own, positions, games, false) >= target(own, positions, games) ? 1 : -1
        const lead = forfeits(own)
          ? -1
          : forfeits(other)
            ? earned()
            : pins(own, positions, games) - pins(other, positions, games)
        row[0] += (worth * (1 + Math.sign(lead))) / 2
        row[1] += (worth * (1 - Math.sign(lead))) / 2
      }
      if (forfeits(own)) continue
      row[2] += pins(own, [0, 1], [0, 1], false)
      row[3] += pins(own, [0, 1], [0, 1])
    }
  })
  return table
}
