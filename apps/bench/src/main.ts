import { spawnSync } from 'node:child_process'
import { cpus } from 'node:os'

const suites: Record<string, () => Promise<{ run(): void | Promise<void> }>> = {
  scores: () => import('./scores/index.js'),
  leaderboard: () => import('./leaderboard/index.js'),
  'million-redis': () => import('./leaderboard/million-on-redis.js'),
  'million-sqlite': () => import('./leaderboard/million-on-sqlite.js'),
  maze: () => import('./maze/index.js'),
  levels: () => import('./maze/levels.js'),
  paths: () => import('./maze/paths.js'),
  'maze-growth': () => import('./maze/growth.js'),
  timer: () => import('./timer/index.js'),
  unwatched: () => import('./timer/unwatched.js'),
  tween: () => import('./tween/index.js'),
  tally: () => import('./tally/index.js'),
  survey: () => import('./survey/index.js'),
  game: () => import('./game/index.js'),
  server: () => import('./server/index.js'),
  balance: () => import('./balance/index.js'),
  'heist-speed': () => import('./heist/speed.js'),
  'heist-balance': async () => ({ run: (await import('./heist/balance.js')).studyBeginners }),
  'heist-experts': async () => ({ run: (await import('./heist/balance.js')).studyExperts }),
  'heist-upgrades': () => import('./heist/upgrades.js'),
}

/** These take minutes, so they run only when they are named. */
const isLong = (name: string): boolean => /^million-|^heist-(experts|upgrades)/.test(name)

const asked = process.argv.slice(2)
const unknown = asked.find((name) => !Object.hasOwn(suites, name))
if (unknown) {
  console.error(`There is no suite "${unknown}". Choose from: ${Object.keys(suites).join(', ')}.`)
  process.exit(2)
}

if (asked.length === 1) {
  console.log(`\n${asked[0]}: Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`)
  await (await suites[asked[0]]()).run()
} else {
  // A process each, so that no suite is measured with the heap and the compiled code that another left.
  for (const name of asked.length > 0 ? asked : Object.keys(suites).filter((suite) => !isLong(suite))) {
    const { status } = spawnSync(process.execPath, [...process.execArgv, process.argv[1], name], {
      stdio: 'inherit',
    })
    if (status !== 0) process.exitCode = 1
  }
}
