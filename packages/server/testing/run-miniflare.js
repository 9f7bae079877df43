// Runs a bundled Worker on loopback, with no compatibility flag: node run-miniflare.js SCRIPT FOLDER PORT
import { readFileSync } from 'node:fs'
import { Miniflare } from 'miniflare'

const [script, folder, port] = process.argv.slice(2)
const { RETRO_TOKEN } = process.env
const miniflare = new Miniflare({
  cf: false,
  host: '127.0.0.1',
  port: Number(port),
  modules: true,
  script: readFileSync(script, 'utf8'),
  compatibilityDate: '2026-04-01',
  durableObjects: { BOARDS: { className: 'Boards', useSQLite: true } },
  durableObjectsPersist: folder,
  bindings: RETRO_TOKEN === undefined ? {} : { RETRO_TOKEN },
})
console.log(JSON.stringify({ url: await miniflare.ready }))
