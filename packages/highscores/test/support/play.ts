import { HighScores } from '../../src/index.js'

const FATAL_PUT = 23

/**
 * One of four writers: submits 50 scores, five at a time, and reports each that is saved.
 * `die`, if given, is called in the middle of a write, and the writer does nothing more.
 */
export async function play({ storage, writer, size, ready, report, die }) {
  let puts = 0
  const put = (key, record) => {
    const writing = storage.put(key, record)
    if (!die || ++puts < FATAL_PUT) return writing
    if (puts === FATAL_PUT) die()
    return new Promise(() => {})
  }
  const table = await HighScores.open({ storage: { ...storage, put }, size, timeout: 60_000 })
  await ready(table)
  for (let burst = 0; burst < 10; burst++) {
    const submits = [0, 1, 2, 3, 4].map(async (index) => {
      // Every writer has the same scores, so the order of ties is tested too. The one that dies leads, so that it writes.
      const score = burst * 5 + index + (die && size < 200 ? 28 : 0)
      const { id, saved } = await table.submit({ name: `W${writer}`, score })
      if (saved) await report({ id, score })
    })
    await Promise.all(submits)
  }
  return table
}
