// The Worker as a game writes it, with routes of its own for tests to evict the object and to see its rows.
import { cloudflare } from '@retro/server/cloudflare'
import config from './boards.js'

const host = cloudflare(config, { playersPerAddress: PLAYERS_PER_ADDRESS })

export class Boards extends host.Boards {
  constructor(state, env) {
    const cursors = []
    const exec = (...args) => cursors[cursors.push(state.storage.sql.exec(...args)) - 1]
    super({ storage: { sql: { exec }, transactionSync: (work) => state.storage.transactionSync(work) } }, env)
    Object.assign(this, { state, cursors, rows: { read: 0, written: 0 } })
  }

  fetch(request) {
    for (const { rowsRead, rowsWritten } of this.cursors.splice(0)) {
      this.rows.read += rowsRead
      this.rows.written += rowsWritten
    }
    if (request.url.endsWith('/evict')) this.state.abort()
    return request.url.endsWith('/rows') ? Response.json(this.rows) : super.fetch(request)
  }
}

export default host.worker
