// Despite its name, this is what lets pixi.js start without eval, under a strict Content-Security-Policy.
import 'pixi.js/unsafe-eval'
import { autoDetectRenderer, type Renderer } from 'pixi.js'
import { currentLayout } from '../platform/viewport.js'
import type { App } from '../screens/shell/app.js'
import { INK } from './colours.js'
import { SCREEN } from './dimensions.js'
import { Painter } from './painter.js'
import type { SheetView } from './sheet/sheet-view.js'
import { bakeTextures } from './textures.js'

/** Draws the game at its native size. The page scales the canvas. */
export class View {
  readonly renderer: Renderer
  readonly painter: Painter
  readonly #sheets: SheetView

  private constructor(renderer: Renderer, painter: Painter, sheets: SheetView) {
    this.#sheets = sheets
    this.renderer = renderer
    this.painter = painter
  }

  static async open(canvas: HTMLCanvasElement, sheets: SheetView): Promise<View> {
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
    return new View(renderer, new Painter(textures), sheets)
  }

  draw({ screen, notice, ticks, device, settings, table }: App): void {
    const { painter } = this
    const { keys, reducedMotion, reducedFlashing } = settings
    const layout = currentLayout()
    const context = {
      paint: painter,
      ticks,
      device,
      layout,
      keys,
      reducedMotion,
      reducedFlashing,
      table,
    }
    painter.frame(() => screen.draw?.(context))
    this.#sheets.show(screen.sheet?.(context), notice)
    // All is one texture. A shader for one runs several times as fast as one for many where WebGL is emulated.
    // A restored context resets this, so it is set at each frame.
    this.renderer.limits.maxBatchableTextures = 1
    this.renderer.render(painter.stage)
  }
}
