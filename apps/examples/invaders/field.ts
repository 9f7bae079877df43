import type { Random } from '@retro/seeded-maze'

const WIDTH = 224
const SHIP_Y = 188

const ROWS = ['wasp', 'moth', 'moth', 'grub'] as const
export type Kind = (typeof ROWS)[number]

export interface Point {
  x: number
  y: number
}

export interface Input {
  /** -1 is left and 1 is right. */
  move: number
  fire: boolean
}

function touch(a: Point, b: Point): boolean {
  return Math.abs(a.x - b.x) < 6 && Math.abs(a.y - b.y) < 5
}

/** One player's playfield, which waits for them while the other has a turn. It knows nothing of lives or scores. */
export class Field {
  ship = { x: WIDTH / 2, y: SHIP_Y }
  aliens: (Point & { kind: Kind })[] = []
  bombs: Point[] = []
  shot: Point | null = null
  wave = 0
  private heading = 1

  constructor(private readonly random: Random) {
    this.nextWave()
  }

  get shipIsHit(): boolean {
    return this.bombs.some((bomb) => touch(bomb, this.ship))
  }

  get invaded(): boolean {
    return this.aliens.some(({ y }) => y > SHIP_Y - 8)
  }

  respawn(): void {
    this.ship.x = WIDTH / 2
    this.bombs = []
    this.shot = null
  }

  /** Plays a sixtieth of a second, and returns the kind of alien that was shot, if any. */
  step({ move, fire }: Input): Kind | undefined {
    this.ship.x = Math.max(8, Math.min(WIDTH - 8, this.ship.x + move * 1.5))
    if (fire) this.shot ??= { ...this.ship }
    this.march()
    if (this.random.chance(Math.min(0.1, 0.02 + this.wave * 0.01)))
      this.bombs.push({ ...this.random.pick(this.aliens) })
    for (const bomb of this.bombs) bomb.y += 1.5
    this.bombs = this.bombs.filter(({ y }) => y < SHIP_Y + 16)

    const { shot } = this
    if (!shot) return
    shot.y -= 5
    const victim = this.aliens.find((alien) => touch(alien, shot))
    if (victim || shot.y < 0) this.shot = null
    this.aliens = this.aliens.filter((alien) => alien !== victim)
    if (this.aliens.length === 0) this.nextWave()
    return victim?.kind
  }

  /** The computer's play in attract mode: dodge, or else chase the lowest alien. */
  autopilot(): Input {
    const { x } = this.ship
    const threat = this.bombs.find((bomb) => bomb.y > SHIP_Y - 30 && Math.abs(bomb.x - x) < 10)
    const gap = this.aliens[this.aliens.length - 1].x + this.heading * 8 - x
    return { move: threat ? Math.sign(x - threat.x) : Math.sign(Math.trunc(gap / 2)), fire: true }
  }

  private march(): void {
    const speed = 0.2 + this.wave * 0.1 + 1.2 / this.aliens.length
    const atEdge = this.aliens.some(({ x }) => (this.heading > 0 ? x > WIDTH - 8 : x < 8))
    if (atEdge) this.heading *= -1
    for (const alien of this.aliens) {
      alien.x += this.heading * speed
      if (atEdge) alien.y += 10
    }
  }

  private nextWave(): void {
    this.wave++
    this.aliens = ROWS.flatMap((kind, row) =>
      Array.from({ length: 8 }, (_, column) => ({ kind, x: 49 + column * 18, y: 16 + row * 15 })),
    )
  }
}
