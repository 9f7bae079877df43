import { animate, damp, easeOutBack, rgb, Spring, stopTweens, TimeGroup } from '@retro/timer'
import { Container, Graphics, type PointData } from 'pixi.js'
import type { Game, Happening } from '../rules/game.js'
import { HEIGHT, WIDTH } from '../rules/space.js'
import type { Rock } from '../rules/state.js'
import { drawRock, drawStars, ROCK_TINTS } from './art.js'
import { Effects } from './effects.js'
import { ShipView } from './ship-view.js'

/** The picture of one game, and of the ghost that it races. */
export class Scene extends Container {
  readonly #game: Game
  readonly #tweens = new TimeGroup()
  readonly #shake = this.#tweens.add(new Spring({ duration: 110, bounce: 0.8 }))
  readonly #world = new Container()
  readonly #stars = drawStars()
  readonly #effects = new Effects(this.#tweens)
  readonly #rocks = new Map<Rock, Graphics>()
  readonly #ship: ShipView
  readonly #ghost: ShipView | undefined

  constructor(game: Game, ghost?: Game) {
    super({ pivot: { x: WIDTH / 2, y: HEIGHT / 2 } })
    this.#game = game
    this.#ship = new ShipView(game, this.#tweens)
    this.#world.addChild(this.#ship, this.#effects)
    if (ghost) {
      this.#ghost = this.#world.addChildAt(new ShipView(ghost, this.#tweens), 0)
      this.#ghost.alpha = 0.3
    }
    const edge = () => new Graphics().roundRect(0, 0, WIDTH, HEIGHT, 14)
    this.#world.mask = this.addChild(edge().fill())
    this.addChild(this.#stars, edge().stroke({ color: '#3d3a6b', width: 2 }), this.#world)
  }

  /** Fills the window, on its side if that is tall. */
  fit(width: number, height: number): void {
    this.rotation = height > width ? Math.PI / 2 : 0
    this.scale = 0.98 * Math.min(Math.max(width, height) / WIDTH, Math.min(width, height) / HEIGHT)
    this.position.set(width / 2, height / 2)
  }

  /** From the ship to a point of the window. */
  headingTo(pointer: PointData): number {
    const { x, y } = this.toLocal(pointer)
    const { pilot } = this.#game.state
    return Math.atan2(y - pilot.y, x - pilot.x)
  }

  show(happening: Happening): void {
    const pilot = () => this.#game.state.pilot
    if (happening.type === 'hit') {
      const flash = { duration: 50, yoyo: true }
      this.#tweens.add(animate(this.#spriteOf(happening.rock), { tint: rgb(0xffffff) }, flash))
    } else if (happening.type === 'break') {
      const { rock } = happening
      this.#effects.burst(rock, ROCK_TINTS[rock.size], 6 + rock.size * 5)
      this.#effects.gold(rock, pilot, this.#game.multiplier)
      this.#shake.velocity += 60 + rock.size * 110
      this.#destroyRock(rock)
    } else if (happening.type === 'crash') {
      this.#effects.burst(pilot(), 0xff5a4a, 36)
      this.#ship.flash()
      this.#shake.velocity += 1100
    }
  }

  draw(dt: number, lag: number): void {
    const { rocks, pilot, steps } = this.#game.state
    for (const rock of rocks) {
      const sprite = this.#spriteOf(rock)
      sprite.position.set(rock.x - rock.vx * lag, rock.y - rock.vy * lag)
      sprite.rotation = (steps - lag) * ((rock.id % 6) - 2.5) * 0.006
    }
    this.#ship.draw(dt, lag)
    this.#ghost?.draw(dt, lag)
    this.#tweens.update(dt)
    this.#world.position.set(this.#shake.value, this.#shake.value * 0.6)
    // The stars follow the ship a little, and glide when it wraps round.
    this.#stars.x = damp(this.#stars.x, (WIDTH / 2 - pilot.x) * 0.08, 250, dt)
    this.#stars.y = damp(this.#stars.y, (HEIGHT / 2 - pilot.y) * 0.08, 250, dt)
  }

  #spriteOf(rock: Rock): Graphics {
    let sprite = this.#rocks.get(rock)
    if (!sprite) {
      sprite = this.#world.addChildAt(drawRock(rock), 0)
      sprite.tint = ROCK_TINTS[rock.size]
      sprite.scale = 0.4
      this.#tweens.add(animate(sprite.scale, { x: 1, y: 1 }, { duration: 300, ease: easeOutBack }))
      this.#rocks.set(rock, sprite)
    }
    return sprite
  }

  #destroyRock(rock: Rock): void {
    const sprite = this.#spriteOf(rock)
    stopTweens(sprite)
    stopTweens(sprite.scale)
    sprite.destroy()
    this.#rocks.delete(rock)
  }
}
