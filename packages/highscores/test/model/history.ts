/** What three tables were asked and what they answered, and the promises that follow from it. */
export class History {
  #time = 0
  #calls = []
  /** For each id, the best score that stored rows have ever had no room for. */
  #pushedOff = new Map()
  /** The runs that a reader has seen, and when it first did. */
  #seen = new Map()

  /** Notes a call: `{ kind, id, score, name, run }`. Returns the function to tell how it ended. */
  begin(fields) {
    const call = { ...fields, began: ++this.#time, ended: Infinity, saved: false }
    this.#calls.push(call)
    return (saved) => Object.assign(call, { ended: ++this.#time, saved })
  }

  /** Call at every change to the store. It goes by the stored text, not by the code under test. */
  noteStored(texts, size) {
    const scores = texts.map((text) => JSON.parse(text)).filter(({ kind }) => kind === 'score')
    for (const { id, score } of this.#of('submit')) {
      const ahead = new Set(scores.filter((row) => row.id !== id && row.score >= score).map((row) => row.id))
      if (ahead.size >= size) this.#pushedOff.set(id, Math.max(score, this.#pushedOff.get(id) ?? 0))
    }
  }

  /** The first promise that these entries, as a new reader finds them, break. */
  brokenBy(entries) {
    for (const { data } of entries) if (!this.#seen.has(data)) this.#seen.set(data, ++this.#time)
    const entryOf = ({ id }) => entries.find((entry) => entry.id === id)
    const saved = (kind) => this.#of(kind).filter((call) => call.saved)
    if (saved('submit').some((call) => !(entryOf(call)?.score >= call.score) && !this.#mayBeGone(call))) {
      return 'a saved row is missing'
    }
    if (entries.some((entry) => this.#wasRemoved(entry))) return 'a removed row is back'
    if (saved('rename').some((call) => entryOf(call) && !this.#mayBeNamed(call, entryOf(call).name))) {
      return 'a saved name is lost'
    }
  }

  #of(kind, id) {
    return this.#calls.filter((call) => call.kind === kind && (!id || !call.id || call.id === id))
  }

  /** The removals of its id that were not known to be over when a call began. */
  #removalsDuring({ id, began }) {
    return this.#of('remove', id).filter((removal) => !(removal.saved && removal.ended < began))
  }

  #mayBeGone(call) {
    const asGood = this.#of('submit', call.id).filter(({ score }) => score >= call.score)
    return (
      this.#pushedOff.get(call.id) >= call.score ||
      this.#removalsDuring(call).some((removal) => asGood.some(({ began }) => began < removal.ended))
    )
  }

  /** A clear takes every earlier run. A removal takes those that were in the table for it to find. */
  #wasRemoved({ id, data: run }) {
    const { ended } = this.#of('submit', id).find((call) => call.run === run)
    const removals = this.#of('remove', id)
    const wasThere = ({ began }) =>
      this.#seen.get(run) < began &&
      !this.#pushedOff.has(id) &&
      removals.every((other) => other.saved || other.began > began)
    return removals.some(
      (removal) => removal.saved && ended < removal.began && (!removal.id || wasThere(removal)),
    )
  }

  #mayBeNamed(call, name) {
    const earlier = this.#of('submit', call.id).filter(({ run }) => this.#seen.get(run) < call.ended)
    // A table that cannot read may rename an entry that has gone, and the next with that id is another.
    const wasGone = this.#of('remove', call.id).some(({ ended }) =>
      earlier.every(({ began }) => began < ended),
    )
    return (
      wasGone ||
      this.#of('rename', call.id).some((other) => other.name === name && other.ended > call.began) ||
      this.#pushedOff.has(call.id) ||
      this.#removalsDuring(call).length > 0
    )
  }
}
