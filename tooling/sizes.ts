import { gzipSync } from 'node:zlib'
import { build } from 'esbuild'

interface Budget {
  package: string
  what: string
  /** What a game imports. */
  code: string
  bytes: number
  /** Text that shows that code which does not belong has got in. */
  without?: RegExp
}

const only = (name: string, from: string): string => `export { ${name} } from '@retro/${from}';`

const budgets: Budget[] = [
  {
    package: 'highscores',
    what: 'HighScores with indexedDb',
    code: only('HighScores', 'highscores') + only('indexedDb', 'highscores/indexeddb'),
    bytes: 7350,
  },
  {
    package: 'highscores',
    what: 'connect with indexedDb',
    code: only('connect', 'highscores/client') + only('indexedDb', 'highscores/indexeddb'),
    bytes: 10550,
    without: /RankStoreError|timeZone|access-control|retro_rows|ZADD/,
  },
  {
    package: 'highscores',
    what: 'redis',
    code: only('redis', 'highscores/redis'),
    bytes: 1550,
    without: /ZADD/,
  },
  {
    package: 'highscores',
    what: 'Leaderboard with memoryRanks',
    code: only('Leaderboard, memoryRanks', 'highscores/leaderboard'),
    bytes: 13450,
  },
  {
    package: 'highscores',
    what: 'sqliteRanks',
    code: only('sqliteRanks', 'highscores/sqlite'),
    bytes: 11700,
  },
  {
    package: 'highscores',
    what: 'durableRanks',
    code: only('durableRanks', 'highscores/durable-object'),
    bytes: 11050,
    without: /setImmediate|PRAGMA/,
  },
  {
    package: 'highscores',
    what: 'periodAt and streak',
    code: only('periodAt, streak', 'highscores'),
    bytes: 2050,
  },
  { package: 'highscores', what: 'redisRanks', code: only('redisRanks', 'highscores/redis'), bytes: 14450 },
  {
    package: 'highscores',
    what: 'leaderboardHandler',
    code: only('leaderboardHandler, Refusal', 'highscores/server'),
    bytes: 8300,
  },
  { package: 'lives', what: 'LifeManager', code: only('LifeManager', 'lives'), bytes: 3950 },
  { package: 'lives', what: 'SharedLives', code: only('SharedLives', 'lives'), bytes: 4200 },
  {
    package: 'replay',
    what: 'Recorder, Playback and verify',
    code: only('defineRules, Recorder, Playback, verify', 'replay'),
    bytes: 5050,
    without: /getRandomValues|DataView/,
  },
  {
    package: 'replay',
    what: 'the eight maths functions',
    code: only('sin, cos, tan, atan2, hypot, exp, log, pow', 'replay'),
    bytes: 1750,
    without: /ReplayError/,
  },
  { package: 'seeded-maze', what: 'berzerkRoom', code: only('berzerkRoom', 'seeded-maze'), bytes: 2550 },
  { package: 'seeded-maze', what: 'generateMaze', code: only('generateMaze', 'seeded-maze'), bytes: 4950 },
  {
    package: 'seeded-maze',
    what: 'generateGridMaze with ringGrid',
    code: only('generateGridMaze, ringGrid', 'seeded-maze'),
    bytes: 5400,
  },
  {
    package: 'seeded-maze',
    what: 'generateDungeon',
    code: only('generateDungeon', 'seeded-maze'),
    bytes: 4050,
  },
  { package: 'seeded-maze', what: 'generateCave', code: only('generateCave', 'seeded-maze'), bytes: 3050 },
  { package: 'seeded-maze', what: 'solve', code: only('solve', 'seeded-maze'), bytes: 5500 },
  { package: 'seeded-maze', what: 'reachable', code: only('reachable', 'seeded-maze'), bytes: 3300 },
  { package: 'seeded-maze', what: 'FlowField', code: only('FlowField', 'seeded-maze'), bytes: 3250 },
  { package: 'seeded-maze', what: 'fieldOfView', code: only('fieldOfView', 'seeded-maze'), bytes: 1600 },
  {
    package: 'tally',
    what: 'Tally with TallyCounter',
    code: only('Tally, TallyCounter', 'tally'),
    bytes: 3850,
  },
  {
    package: 'tally',
    what: 'scoreSheet with SheetCounter',
    code: only('scoreSheet, SheetCounter', 'tally'),
    bytes: 3500,
  },
  { package: 'tally', what: 'Combo', code: only('Combo', 'tally'), bytes: 1800 },
  { package: 'timer', what: 'Countdown', code: only('Countdown', 'timer'), bytes: 1850 },
  { package: 'timer', what: 'Cooldown', code: only('Cooldown', 'timer'), bytes: 1900 },
  {
    package: 'timer',
    what: 'animate with TimeGroup',
    code: only('animate, TimeGroup', 'timer'),
    bytes: 9150,
  },
  { package: 'timer', what: 'Spring', code: only('Spring', 'timer'), bytes: 2100 },
  {
    package: 'timer',
    what: 'Timeline with tween and one easing',
    code: only('Timeline, tween, easeOutQuad', 'timer'),
    bytes: 7950,
  },
]

async function bundle({ package: name, code }: Budget): Promise<string> {
  const { outputFiles } = await build({
    stdin: { contents: code, resolveDir: `packages/${name}` },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  })
  return outputFiles[0].text
}

const asked = process.argv.slice(2)
for (const budget of budgets.filter((each) => asked.length === 0 || asked.includes(each.package))) {
  const text = await bundle(budget)
  const size = gzipSync(text, { level: 9 }).length
  const fits = size <= budget.bytes
  console.log(
    `${fits ? 'ok  ' : 'OVER'} @retro/${budget.package}, ${budget.what}: ${size} of ${budget.bytes} bytes`,
  )
  const stray = budget.without?.exec(text)
  if (stray) console.log(`     but it holds code that does not belong there: ${stray}`)
  if (!fits || stray) process.exitCode = 1
}
