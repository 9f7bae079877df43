const DAY = 86_400_000

/** The documented rules, as plainly as they can be written, for UTC. It is slow, and shares no code with the stores. */
export class ReferenceBoard {
  rows = []
  names = new Map()
  receipts = new Map()

  constructor(options) {
    Object.assign(this, options)
  }

  number(period, at) {
    const date = new Date(at)
    if (period === 'all') return 0
    if (period === 'month') return date.getUTCFullYear() * 12 + date.getUTCMonth()
    const day = Math.floor(at / DAY)
    return period === 'day' ? day : (day - ((date.getUTCDay() + 6) % 7) - 4) / 7
  }

  isKept(period, at) {
    return this.number(period, at) >= this.number(period, this.now()) - this.history
  }

  beats(a, b) {
    return this.order === 'highest' ? a > b : a < b
  }

  rowsOf(period, at) {
    if (!this.isKept(period, at)) return []
    return this.rows.filter(
      (row) => row.period === period && this.number(period, row.date) === this.number(period, at),
    )
  }

  /** `rows` is in order of arrival, and sorting keeps the order of equals. */
  ranking({ period = this.periods[0], at = this.now() } = {}) {
    const rows = this.rowsOf(period, at).sort(
      (a, b) => this.beats(b.score, a.score) - this.beats(a.score, b.score),
    )
    return rows.map(({ player, score, date, data }, index) => ({
      rank: 1 + (this.ties === 'shared' ? rows.findIndex((row) => row.score === score) : index),
      ...{ player, name: this.names.get(player), score, date },
      ...(data !== undefined && { data }),
    }))
  }

  page(options, pick) {
    const all = this.ranking(options).map(({ data: _, ...entry }) => entry)
    return { entries: pick(all), total: all.length }
  }

  standings(player, { at, improved }) {
    const periods = Object.keys(improved).filter((period) => this.isKept(period, at))
    return Object.fromEntries(
      periods.map((period) => {
        const { rank, score } = this.get(player, { period, at })
        return [period, { rank, score, total: this.rowsOf(period, at).length, improved: improved[period] }]
      }),
    )
  }

  submit({ player, name, score: given, data, id, at = this.now() }) {
    const known = id && this.recall(player, id)
    if (known) return known
    const periods = this.periods.filter((period) => this.isKept(period, at))
    const changes = periods.map((period) => {
      const old = this.rowsOf(period, at).find((row) => row.player === player)
      let score = given + 0
      if (old && this.keep === 'sum') score = old.score + given
      if (old && this.keep === 'best' && !this.beats(given, old.score)) score = old.score
      if (!Number.isFinite(score)) throw new RangeError('overflow')
      return { period, old, score }
    })
    const receipt = { at, improved: {} }
    for (const { period, old, score } of changes) {
      receipt.improved[period] = !old || this.beats(score, old.score)
      if (old?.score === score) continue
      this.rows = [...this.rows.filter((row) => row !== old), { period, player, score, date: at, data }]
    }
    this.names.set(player, name)
    if (id) this.receipts.set(player, (this.receipts.get(player) ?? new Map()).set(id, receipt))
    return this.standings(player, receipt)
  }

  recall(player, id) {
    const receipt = this.receipts.get(player)?.get(id)
    return receipt ? this.standings(player, receipt) : null
  }

  top({ offset = 0, limit = 10, ...options }) {
    return this.page(options, (all) => all.slice(offset, offset + limit))
  }

  around(player, { distance = 5, ...options }) {
    return this.page(options, (all) => {
      const own = all.findIndex((entry) => entry.player === player)
      return all.filter((_, index) => own >= 0 && Math.abs(index - own) <= distance)
    })
  }

  among(players, options) {
    return this.page(options, (all) => all.filter(({ player }) => players.includes(player)))
  }

  get(player, options) {
    return this.ranking(options).find((entry) => entry.player === player) ?? null
  }

  rankOf(score, options) {
    const isAhead = (other) => this.beats(other, score) || (other === score && this.ties === 'first')
    return 1 + this.ranking(options).filter((entry) => isAhead(entry.score)).length
  }

  rename(player, name) {
    this.names.set(player, name)
  }

  remove(player) {
    this.rows = this.rows.filter((row) => row.player !== player)
    this.receipts.delete(player)
  }

  clear() {
    this.rows = []
    this.receipts.clear()
  }
}
