import { cpus } from 'node:os'

const suites: Record<string, () => Promise<{ run(): void | Promise<void> }>> = {
  scores: () => import('./scores/index.js'),
  maze: () => import('./maze/index.js'),
  levels: () => import('./maze/levels.js'),
  paths: () => import('./maze/paths.js'),
  'maze-growth': () => import('./maze/growth.js'),
  timer: () => import('./timer/index.js'),
  game: () => import('./game/index.js'),
  balance: () => import('./balance/index.js'),
}

const asked = process.argv.slice(2)
const unknown = asked.find((name) => !Object.hasOwn(suites, name))
if (unknown) {
  console.error(`There is no suite "${unknown}". Choose from: ${Object.keys(suites).join(', ')}.`)
  process.exit(2)
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`)
for (const name of asked.length > 0 ? asked : Object.keys(suites)) {
  console.log(`\n${name}`)
  await (await suites[name]()).run()
}
