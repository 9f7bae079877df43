import { Random, SIDES } from '@retro/seeded-maze'
import { expect, it } from 'vitest'
import { Game } from '../chase/game.js'

it('on any board, the chasers keep to its corridors and end the game of a player who steers at random', () => {
  for (let seed = 0; seed < 30; seed++) {
    const game = new Game(String(seed))
    const random = new Random(seed)
    for (let tick = 0; tick < 20_000 && game.state !== 'lost'; tick++) {
      if (tick % 20 === 0) game.steer(random.pick(SIDES))
      game.tick()
      const inWall = [game.player, ...game.chasers].find(
        ({ cell, heading, progress }) => progress > 0 && !game.board.step(cell, heading),
      )
      if (inWall) expect.fail(`seed ${seed}: ${JSON.stringify(inWall)} walks into a wall`)
    }
    expect(game.state).toBe('lost')
  }
})
