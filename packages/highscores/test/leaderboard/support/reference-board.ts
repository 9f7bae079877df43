const HOUR = 3_600_000
const DAY = 24 * HOUR

/** What the boards of one name share. `removedAt` and `renamed` go by a count of `changes`. */
export const emptyStore = () => ({
  rows: [],
  history: undefined,
  players: new Map(),
  changes: 0,
  everWritten: new Map(),
})

/** The documented rules, as plainly as they can be written, for UTC. It is slow, and shares no code with the stores. */
export class ReferenceBoard {
  constructor(options, stored = emptyStore()) {
    Object.assign(this, options, { stored })
  }

  of(player) {
    const { players } = this.stored
    if (!players.has(player))
      players.set(player, { receipts: new Map(), removedIds: new Map(), removedAt: 0 })
    return players.get(player)
  }

  get kept() {
    return this.history ?? this.stored.history ?? 30
  }

  number(period, time) {
    const at = time - (this.dayStartsAt ?? 0) * HOUR
    const date = new Date(at)
    if (period === 'all') return 0
    if (period === 'month') return date.getUTCFullYear() * 12 + date.getUTCMonth()
    const day = Math.floor(at / DAY)
    if (period === 'season')
      return Math.floor((day - Date.parse(this.season.firstDay) / DAY) / this.season.days)
    return period === 'day' ? day : (day - ((date.getUTCDay() + 6) % 7) - 4) / 7
  }

  /** How many periods have passed since that one. */
  age(period, at) {
    return this.number(period, this.now()) - this.number(period, at)
  }

  /** Found by walking an hour at a time. */
  bounds({ period = this.periods[0], at = this.now(), ago = 0 } = {}) {
    if (period === 'all') return { startsAt: null, endsAt: null }
    const number = this.number(period, at) - ago
    let endsAt = Math.floor(at / HOUR) * HOUR + 32 * DAY
    while (this.number(period, endsAt - 1) > number) endsAt -= HOUR
    let startsAt = endsAt
    while (this.number(period, startsAt - 1) === number) startsAt -= HOUR
    return { startsAt, endsAt }
  }

  /** Any tie-break beats none. */
  beats(a, b) {
    if (a.score !== b.score) return this.order === 'highest' ? a.score > b.score : a.score < b.score
    if (!this.tieBreak || a.tieBreak === undefined) return false
    if (b.tieBreak === undefined) return true
    return this.tieBreak === 'highest' ? a.tieBreak > b.tieBreak : a.tieBreak < b.tieBreak
  }

  equals(a, b) {
    return !this.beats(a, b) && !this.beats(b, a)
  }

  rowsOf(period, at, ago = 0) {
    if (period === 'all' && ago > 0) throw new RangeError('ago')
    const age = this.age(period, at) + ago
    if (age > this.kept) return []
    return this.stored.rows.filter((row) => row.period === period && this.age(period, row.date) === age)
  }

  /** `rows` is in order of arrival, and sorting keeps the order of equals. */
  ranking({ period = this.periods[0], at = this.now(), ago } = {}) {
    const rows = this.rowsOf(period, at, ago).sort((a, b) => this.beats(b, a) - this.beats(a, b))
    return rows.map(({ player, name, score, tieBreak, details, date, data }, index) => ({
      rank: 1 + (this.ties === 'shared' ? rows.findIndex((row) => this.equals(row, rows[index])) : index),
      ...{ player, name, score, date },
      ...(this.tieBreak && { tieBreak: tieBreak + 0 }),
      ...(details !== undefined && { details }),
      ...(data !== undefined && { data }),
    }))
  }

  page(options, pick) {
    const all = this.ranking(options).map(({ data: _, ...entry }) => entry)
    return { entries: pick(all), total: all.length, ...this.bounds(options) }
  }

  standings(player, { at, improved }) {
    const periods = this.periods.filter((period) => period in improved && this.get(player, { period, at }))
    return Object.fromEntries(
      periods.map((period) => {
        const { rank, score } = this.get(player, { period, at })
        return [period, { rank, score, total: this.rowsOf(period, at).length, improved: improved[period] }]
      }),
    )
  }

  /** With the first submit of each day, the board's own or UTC's. */
  expire() {
    const today = `${this.number('day', this.now())} ${Math.floor(this.now() / DAY)}`
    if (this.expiredOn === today) return
    this.expiredOn = today
    const { rows } = this.stored
    this.stored.rows = rows.filter(({ period, date }) => {
      const age = this.age(period, date)
      if (!this.periods.includes(period) || age <= this.kept) return true
      const ages = rows.filter((row) => row.period === period).map((row) => this.age(period, row.date))
      return new Set(ages.filter((other) => other < age && other !== 0)).size < (this.kept || 1)
    })
  }

  submit(entry) {
    this.expire()
    const { receipts, removedIds } = this.of(entry.player)
    const receipt = receipts.get(entry.id)
    if (receipt && receipt.score !== entry.score) throw new RangeError('id')
    if (receipt) return this.standings(entry.player, receipt)
    return removedIds.get(entry.id) === entry.score ? {} : this.enter(entry)
  }

  /** A request up to its `accept`. Gives the rest, which gives the standings or a status. */
  start({ isQueued, ...entry }) {
    const { player, id, score } = entry
    const made = isQueued ? 0 : this.stored.changes
    const own = this.of(player)
    const known = () => this.recall(player, id) ?? (own.removedIds.has(id) ? 409 : undefined)
    const early = known() ?? (own.removedAt > made ? 409 : undefined)
    if (early) return () => early
    return () => {
      this.expire()
      if (known()) return known()
      if (own.removedAt > made) {
        if (id) own.removedIds.set(id, score)
        return 409
      }
      const current = this.stored.rows.find((row) => row.player === player) ?? own.renamed
      try {
        return this.enter({ ...entry, name: own.renamed?.at > made ? current.name : entry.name })
      } catch {
        return 400
      }
    }
  }

  enter({ player, name, score: given, tieBreak, details, data, id, at = this.now() }) {
    const periods = this.periods.filter((period) => this.age(period, at) <= this.kept)
    const changes = periods.map((period) => {
      const old = this.rowsOf(period, at).find((row) => row.player === player)
      const score = given + (old && this.keep === 'sum' ? old.score : 0)
      if (!Number.isFinite(score)) throw new RangeError('overflow')
      return { old, row: { period, player, score, tieBreak, details, date: at, data } }
    })
    const { stored } = this
    const receipt = { at, score: given, improved: {} }
    for (const { old, row } of changes) {
      const { period } = row
      receipt.improved[period] = !old || this.beats(row, old)
      if (old && (this.keep === 'best' ? !this.beats(row, old) : this.equals(row, old))) continue
      stored.rows = [...stored.rows.filter((other) => other !== old), row]
      stored.everWritten.set(`${period} ${this.number(period, at)}`, { period, at })
    }
    stored.history = this.kept
    this.setName(player, name)
    if (id) this.of(player).receipts.set(id, receipt)
    return this.standings(player, receipt)
  }

  recall(player, id) {
    const receipt = this.of(player).receipts.get(id)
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
    const own = { score, tieBreak: options?.tieBreak }
    const isAhead = (other) => this.beats(other, own) || (this.equals(other, own) && this.ties === 'first')
    return 1 + this.ranking(options).filter(isAhead).length
  }

  setName(player, name) {
    for (const row of this.stored.rows) if (row.player === player) row.name = name
  }

  rename(player, name) {
    this.setName(player, name)
    this.of(player).renamed = { name, at: ++this.stored.changes }
  }

  removeRow(player, { period = this.periods[0], at = this.now(), ago = 0 }) {
    if (period === 'all' && ago > 0) throw new RangeError('ago')
    const isIt = (row) => row.period === period && this.age(period, row.date) === this.age(period, at) + ago
    this.stored.rows = this.stored.rows.filter((row) => row.player !== player || !isIt(row))
  }

  remove(player, options) {
    if (options) return this.removeRow(player, options)
    this.stored.rows = this.stored.rows.filter((row) => row.player !== player)
    const own = this.of(player)
    for (const [id, { score }] of own.receipts) own.removedIds.set(id, score)
    own.receipts.clear()
    Object.assign(own, { removedAt: ++this.stored.changes, renamed: undefined })
  }

  clear() {
    Object.assign(this.stored, { ...emptyStore(), everWritten: this.stored.everWritten })
  }
}
