// Despite its name, this is what lets pixi.js start without eval, under a strict Content-Security-Policy.
import 'pixi.js/unsafe-eval'
import { autoDetectRenderer, type Renderer } from 'pixi.js'
import type { App } from '../flow/app.js'
import { INK } from './colours.js'
import { Painter, SCREEN } from './painter.js'
import type { ReadOnly } from './read-only.js'
import { drawScene } from './router.js'
import { bakeTextures } from './textures.js'
import { drawNotice } from './widgets/notice.js'

/** Draws the game at its native size. The page scales the canvas. */
export class View {
  readonly renderer: Renderer
  readonly painter: Painter

  private constructor(renderer: Renderer, painter: Painter) {
    this.renderer = renderer
    this.painter = painter
  }

  static async open(canvas: HTMLCanvasElement): Promise<View> {
    const [textures, renderer] = await Promise.all([
      bakeTextures(),
      autoDetectRenderer({
        canvas,
        width: SCREEN.width,
        height: SCREEN.height,
        background: INK.night,
        preference: ['webgl', 'canvas'],
        // The game has its own input and live region, and draws nothing but sprites.
        skipExtensionImports: true,
      }),
    ])
    return new View(renderer, new Painter(textures))
  }

  draw({ scene, notice, ticks, device, settings, services }: ReadOnly<App>): void {
    const { painter } = this
    const { keys, reducedMotion, reducedFlashing } = settings
    painter.frame(() => {
      drawScene(
        { paint: painter, ticks, device, keys, reducedMotion, reducedFlashing, table: services.table },
        scene,
      )
      if (notice) drawNotice(painter, notice)
    })
    // All is one texture. A shader for one runs several times as fast as one for many where WebGL is emulated.
    // A restored context resets this, so it is set at each frame.
    this.renderer.limits.maxBatchableTextures = 1
    this.renderer.render(painter.stage)
  }
}
