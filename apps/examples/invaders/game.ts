import { Turns } from '@retro/lives'
import type { Random } from '@retro/seeded-maze'
import { Tally, type TallyResult } from '@retro/tally'
import { Field, type Input, type Kind } from './field.js'

export const EXTRA_LIFE_AT = 300
const TYPES = [
  { id: 'wasp', points: 30 },
  { id: 'moth', points: 20 },
  { id: 'grub', points: 10 },
] as const

/** A game for players who take turns. Once they are all out, the computer plays on as a zombie. */
export class Game {
  readonly turns: Turns
  readonly scores: number[]
  private readonly fields: Field[]
  private readonly tally: Tally<Kind>

  constructor(players: number, random: Random, onOver?: (result: TallyResult) => void) {
    this.scores = Array(players).fill(0)
    this.fields = this.scores.map(() => new Field(random))
    this.tally = new Tally({ players, types: TYPES, bonus: 100 })
    this.turns = new Turns({
      players,
      respawnDelay: 1500,
      invulnerableFor: 1500,
      extraLives: { at: [EXTRA_LIFE_AT], every: 2000 },
      attract: true,
      onSpawn: ({ player, zombie }) => {
        if (zombie) this.fields[player] = new Field(random)
        else this.fields[player].respawn()
      },
      onAllOut: () => {
        const result = this.tally.result()
        for (const [player, bonus] of result.bonus.entries()) this.scores[player] += bonus
        onOver?.(result)
      },
    })
  }

  get field(): Field {
    return this.fields[this.turns.current]
  }

  get shipIsOnField(): boolean {
    return this.turns.state === 'alive' || this.turns.state === 'zombie'
  }

  step(dt: number, input: Input): void {
    this.turns.update(dt)
    if (!this.shipIsOnField) return

    const { turns, field } = this
    const zombie = turns.state === 'zombie'
    const killed = field.step(zombie ? field.autopilot() : input)
    if (killed && !zombie) {
      this.scores[turns.current] += this.tally.record(turns.current, killed)
      turns.reportScore(turns.current, this.scores[turns.current])
    }
    if (field.invaded) turns.forfeit()
    else if (field.shipIsHit) turns.die()
  }
}
