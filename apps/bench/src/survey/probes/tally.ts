import type { ScoreSheet, Tally } from '@retro/tally'
import { FRAME_MS, grows, listOf, nothing, type Probe, type Retro, reloading, same, times } from '../probe.js'

export function tallyProbes(retro: Retro): Probe[] {
  const { Combo, SheetCounter, scoreSheet, TallyCounter } = retro
  const tallyOf = ({ types = 4, players = 2, count = 5 }): Tally<string> => {
    const tally = new retro.Tally({
      players,
      types: listOf(types, (type) => ({ id: `${type}`, points: 50 })),
    })
    times(types, (type) => times(players, (player) => tally.record(player, `${type}`, { count })))
    return tally
  }
  const sheetOf = (lines: number): ScoreSheet =>
    scoreSheet({
      lines: listOf(lines, (line) => ({ id: `${line}`, value: 7.3, of: 9, each: 1.1, full: 500 })),
      grades: { A: 5000, B: 0 },
    })
  const play = (counter: { phase: string; update(dt: number): void }): void => {
    while (counter.phase !== 'done') counter.update(FRAME_MS)
  }
  return [
    same('Tally: record a kill, among many types', 20, (types) => {
      const tally = tallyOf({ types })
      const last = `${types - 1}`
      return () => tally.record(1, last)
    }),
    grows('Tally: result, for many players', 100, (players) => {
      const tally = tallyOf({ players })
      return () => tally.result()
    }),
    grows('Tally: snapshot and restore', 20, (types) => reloading(tallyOf({ types }))),
    grows('TallyCounter: count many rows', 20, (types) => {
      const result = tallyOf({ types }).result()
      return () => play(new TallyCounter(result, { onCount: nothing }))
    }),
    same('TallyCounter: count rows of many kills', 10_000, (count) => {
      const result = tallyOf({ count }).result()
      return () => play(new TallyCounter(result, { onCount: nothing }))
    }),
    grows('scoreSheet', 20, (lines) => () => sheetOf(lines)),
    grows('SheetCounter: count many lines', 20, (lines) => {
      const sheet = sheetOf(lines)
      return () => play(new SheetCounter(sheet, { onTick: nothing }))
    }),
    grows('Combo: a chain of hits', 100, (hits) => {
      const combo = new Combo({ points: listOf(hits, (hit) => hit * 10), window: 500 })
      return () => {
        times(hits, () => {
          combo.hit()
          combo.update(FRAME_MS)
        })
        combo.end()
      }
    }),
  ]
}
