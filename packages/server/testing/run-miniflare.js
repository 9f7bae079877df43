// Runs a bundled Worker on loopback, with no compatibility flag: node run-miniflare.js SCRIPT FOLDER PORT
import { readFileSync } from 'node:fs'
import { Miniflare } from 'miniflare'

const [script, folder, port] = process.argv.slice(2)
const variables = Object.entries(process.env).filter(([name]) => ['RETRO_TOKEN', 'ORIGINS'].includes(name))
const miniflare = new Miniflare({
  cf: false,
  host: '127.0.0.1',
  port: Number(port),
  modules: true,
  script: readFileSync(script, 'utf8'),
  compatibilityDate: '2026-04-01',
  durableObjects: { BOARDS: { className: 'Boards', useSQLite: true } },
  durableObjectsPersist: folder,
  bindings: Object.fromEntries(variables),
})
console.log(JSON.stringify({ url: await miniflare.ready }))
