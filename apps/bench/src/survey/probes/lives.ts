import { FRAME_MS, grows, listOf, type Probe, type Retro, reloading, same, times } from '../probe.js'

export function livesProbes({ LifeManager, SharedLives, Turns }: Retro): Probe[] {
  const started = <Lives extends { start(): void }>(lives: Lives): Lives => {
    lives.start()
    return lives
  }
  return [
    grows('LifeManager: frames, with a death in every hundred', 1000, (frames) => {
      const lives = started(new LifeManager({ lives: Infinity, respawnDelay: 500, invulnerableFor: 500 }))
      return () =>
        times(frames, (frame) => {
          if (frame % 100 === 0) lives.die()
          lives.reportScore(frame)
          lives.update(FRAME_MS)
        })
    }),
    grows('LifeManager: pass each of many thresholds', 100, (count) => {
      const at = listOf(count, (index) => (index + 1) * 1000)
      return () => {
        const lives = started(new LifeManager({ maxLives: Infinity, extraLives: { at } }))
        for (const score of at) lives.reportScore(score)
      }
    }),
    same('LifeManager: a score far past a full stock of lives', 1000, (thresholds) => () => {
      started(new LifeManager({ extraLives: { every: 10 } })).reportScore(thresholds * 1000)
    }),
    grows('Turns: a whole game', 4, (players) => () => {
      const turns = started(new Turns({ players }))
      while (!turns.over) {
        turns.die()
        turns.update(FRAME_MS)
      }
    }),
    same('Turns: a frame', 4, (players) => {
      const turns = started(new Turns({ players }))
      turns.subscribe(() => {})
      return () => turns.update(FRAME_MS)
    }),
    grows('Turns: snapshot and restore', 4, (players) => reloading(started(new Turns({ players })))),
    grows('SharedLives: everyone dies, and comes back', 10, (players) => {
      const team = started(new SharedLives({ players, lives: Infinity, respawnDelay: 100 }))
      return () => {
        times(players, (player) => team.die(player))
        times(7, () => team.update(FRAME_MS))
      }
    }),
    grows('SharedLives: snapshot and restore', 10, (players) =>
      reloading(started(new SharedLives({ players }))),
    ),
  ]
}
