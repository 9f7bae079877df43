import { Container, type IParticle, ParticleContainer, Sprite, Texture } from 'pixi.js'
import { type Painter, STAMPS_AT_START } from './painter.js'
import type { Textures } from './textures.js'

/** Turns a frame's stamps into display objects, from a pool that is never torn down. */
export interface Stage {
  readonly root: Container
  readonly pool: readonly unknown[]
  show(painter: Painter): void
}

/** For WebGL. Particles have no transforms to update, and all go to the graphics card in one call. */
export function particleStage(textures: Textures): Stage {
  const blank = (): IParticle => ({
    x: 0,
    y: 0,
    scaleX: 1,
    scaleY: 1,
    anchorX: 0,
    anchorY: 0,
    rotation: 0,
    color: 0,
    texture: Texture.EMPTY,
  })
  const pool = Array.from({ length: STAMPS_AT_START }, blank)
  const particles = new ParticleContainer<IParticle>({
    texture: [...textures.values()][0],
    dynamicProperties: { vertex: true, position: true, uvs: true, color: true },
  })
  return {
    root: new Container({ children: [particles] }),
    pool,
    show({ stamps, count }) {
      const shown = particles.particleChildren
      if (shown.length > count) shown.length = count
      for (let index = 0; index < count; index++) {
        const { picture, x, y, scaleX, scaleY, colour, alpha } = stamps[index]
        pool[index] ??= blank()
        const particle = pool[index]
        particle.texture = textures.get(picture) as Texture
        particle.x = x
        particle.y = y
        particle.scaleX = scaleX
        particle.scaleY = scaleY
        particle.color = ((alpha * 255) << 24) | ((colour & 0xff) << 16) | (colour & 0xff00) | (colour >> 16)
        shown[index] = particle
      }
      particles.update()
    },
  }
}

/** For a 2D canvas, where pixi.js 8 loses any tinted particle that is cut from an atlas. */
export function spriteStage(textures: Textures): Stage {
  const root = new Container<Sprite>()
  return {
    root,
    pool: root.children,
    show({ stamps, count }) {
      while (root.children.length < count) root.addChild(new Sprite())
      for (const [index, sprite] of root.children.entries()) {
        sprite.visible = index < count
        if (!sprite.visible) continue
        const { picture, x, y, scaleX, scaleY, colour, alpha } = stamps[index]
        sprite.texture = textures.get(picture) as Texture
        sprite.position.set(x, y)
        sprite.scale.set(scaleX, scaleY)
        sprite.tint = colour
        sprite.alpha = alpha
      }
    },
  }
}
