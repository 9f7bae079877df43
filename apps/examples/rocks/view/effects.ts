import { animate, by, easeInBack, easeOutCubic, type TimeGroup, toward } from '@retro/timer'
import { Container, type PointData, Sprite, Texture } from 'pixi.js'

/** Sprites that destroy themselves when their tween ends. */
export class Effects extends Container {
  readonly #tweens: TimeGroup

  constructor(tweens: TimeGroup) {
    super()
    this.#tweens = tweens
  }

  burst(from: PointData, tint: number, count: number): void {
    for (let made = 0; made < count; made++) {
      const spark = this.#chip(from, tint, 9, 2)
      const reach = (20 + count * 5) * (0.3 + Math.random())
      const to = {
        x: by(Math.cos(spark.rotation) * reach),
        y: by(Math.sin(spark.rotation) * reach),
        alpha: 0,
      }
      this.#tweens.add(
        animate(spark, to, { duration: 700, ease: easeOutCubic, onDone: () => spark.destroy() }),
      )
    }
  }

  /** Gold that flies to the ship, wherever that goes meanwhile. */
  gold(from: PointData, ship: () => PointData, count: number): void {
    for (let made = 0; made < count; made++) {
      const nugget = this.#chip(from, 0xffd23f, 6, 6)
      const to = { x: toward(() => ship().x), y: toward(() => ship().y), rotation: by(6) }
      const onDone = () => nugget.destroy()
      this.#tweens.add(animate(nugget, to, { duration: 500, delay: made * 50, ease: easeInBack, onDone }))
    }
  }

  #chip({ x, y }: PointData, tint: number, width: number, height: number): Sprite {
    const rotation = Math.random() * 2 * Math.PI
    return this.addChild(
      new Sprite({ texture: Texture.WHITE, anchor: 0.5, x, y, width, height, tint, rotation }),
    )
  }
}
