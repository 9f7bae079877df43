import { angle, animate, damp, rgb, type TimeGroup } from '@retro/timer'
import { Container, Graphics } from 'pixi.js'
import type { Game } from '../rules/game.js'
import { SHIPS } from '../rules/ships.js'
import { drawFlame, drawHull, HULLS } from './art.js'

/** A game's ship and its shots. */
export class ShipView extends Container {
  readonly #body = new Container()
  readonly #flame = drawFlame()
  readonly #shield = new Graphics().circle(0, 0, 26).fill({ color: '#fff', alpha: 0.1 }).stroke('#fff')
  readonly #shots = new Graphics()
  readonly #game: Game
  readonly #tweens: TimeGroup
  #heading = 0

  constructor(game: Game, tweens: TimeGroup) {
    super()
    this.#game = game
    this.#tweens = tweens
    this.#flame.scale.x = 0
    this.#body.addChild(this.#flame, drawHull(game.ship), this.#shield)
    this.addChild(this.#shots, this.#body)
  }

  /** `lag` is the share of the last step to take back, for smooth motion on any display. */
  draw(dt: number, lag: number): void {
    const { ship, state, result } = this.#game
    const { pilot, shots } = state
    this.visible = !result
    this.#body.position.set(pilot.x - pilot.vx * lag, pilot.y - pilot.vy * lag)
    if (pilot.heading !== this.#heading) {
      this.#heading = pilot.heading
      this.#tweens.add(animate(this.#body, { rotation: angle(pilot.heading) }, { duration: 40 }))
    }
    this.#flame.scale.x = damp(this.#flame.scale.x, pilot.thrust ? 0.7 + Math.random() * 0.6 : 0, 25, dt)
    this.#shield.alpha = damp(this.#shield.alpha, Math.min(pilot.shield / 50, 0.8), 40, dt)

    this.#shots.clear()
    for (const { x, y, vx, vy } of shots) {
      this.#shots.moveTo(x - vx * lag, y - vy * lag).lineTo(x + vx * (1.2 - lag), y + vy * (1.2 - lag))
    }
    this.#shots.stroke({ color: HULLS[ship].colour, width: 2 + SHIPS[ship].damage })
  }

  flash(): void {
    this.#tweens.add(animate(this.#body, { tint: rgb(0xff2040) }, { duration: 90, yoyo: true, times: 4 }))
  }
}
