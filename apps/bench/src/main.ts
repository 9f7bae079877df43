import { spawnSync } from 'node:child_process'
import { cpus } from 'node:os'

type Run = () => void | Promise<void>

/** Each suite's parts, and the files whose `run` each part calls. */
const SUITES: Record<string, Record<string, string[]>> = {
  peers: {
    scores: ['scores/index'],
    leaderboard: ['leaderboard/index', 'leaderboard/tie-breaks'],
    maze: ['maze/index', 'maze/levels', 'maze/random'],
    paths: ['maze/paths', 'maze/tactics'],
    timer: ['timer/index'],
    tween: ['tween/index', 'tween/animates'],
    replay: ['replay/index'],
  },
  survey: { probes: ['survey/index'], 'maze-growth': ['maze/growth'] },
  game: { speed: ['game/index', 'heist/speed'], balance: ['balance/index', 'heist/beginners'] },
  server: { load: ['server/index'], rows: ['leaderboard/rows'] },
}

/** These take minutes, so they run only when they are named. */
const LONG: Record<string, string[]> = {
  million: ['leaderboard/million-on-redis', 'leaderboard/million-on-sqlite'],
  experts: ['heist/experts', 'heist/upgrades'],
}

const PARTS: Record<string, string[]> = Object.assign({}, ...Object.values(SUITES), LONG)

function filesOf(name: string): string[] {
  if (Object.hasOwn(SUITES, name)) return Object.values(SUITES[name]).flat()
  if (Object.hasOwn(PARTS, name)) return PARTS[name]
  console.error(`There is no "${name}". Choose from: ${Object.keys({ ...SUITES, ...PARTS }).join(', ')}.`)
  return process.exit(2)
}

const asked = process.argv.slice(2)
if (asked[0] === '--file') {
  const { run }: { run: Run } = await import(`./${asked[1]}.js`)
  await run()
} else {
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`)
  // A process each, so that none is measured with the heap and the compiled code that another left.
  for (const file of (asked.length > 0 ? asked : Object.keys(SUITES)).flatMap(filesOf)) {
    console.log(`\n${file.replace('/index', '')}`)
    const args = [...process.execArgv, process.argv[1], '--file', file]
    if (spawnSync(process.execPath, args, { stdio: 'inherit' }).status !== 0) process.exitCode = 1
  }
}
