// Despite its name, this is what lets pixi.js start without eval, under a strict Content-Security-Policy.
import 'pixi.js/unsafe-eval'
import 'pixi.js/mesh'
import { autoDetectRenderer, type Renderer } from 'pixi.js'
import { ALL_PICTURES } from './art/all.js'
import { INK } from './art/colours.js'
import type { SheetView } from './menus/sheet-view.js'
import { meshStage, type Stage, spriteStage } from './render/batch.js'
import { SCREEN } from './render/dimensions.js'
import { loadFont } from './render/font.js'
import { type Font, Painter } from './render/painter.js'
import { bakeAtlas } from './render/textures.js'
import { currentLayout } from './render/viewport.js'
import type { App } from './shell/app.js'

/** Draws the game at its native size. The page scales the canvas. */
export class View {
  readonly renderer: Renderer
  readonly painter: Painter
  readonly stage: Stage
  readonly #sheets: SheetView

  private constructor(renderer: Renderer, font: Font, sheets: SheetView) {
    this.#sheets = sheets
    this.renderer = renderer
    this.painter = new Painter(font)
    const atlas = bakeAtlas([...ALL_PICTURES, ...font.values()])
    this.stage = renderer.name === 'canvas' ? spriteStage(atlas) : meshStage(atlas)
  }

  static async open(canvas: HTMLCanvasElement, sheets: SheetView): Promise<View> {
    const [font, renderer] = await Promise.all([
      loadFont(),
      autoDetectRenderer({
        canvas,
        width: SCREEN.width,
        height: SCREEN.height,
        background: INK.night,
        preference: ['webgl', 'canvas'],
        // The game has its own input and live region, and needs none of the other extensions.
        skipExtensionImports: true,
      }),
    ])
    return new View(renderer, font, sheets)
  }

  draw({ screen, notice, ticks, device, settings, table, guard }: App): void {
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
    this.#sheets.show(screen.sheet?.(context), notice, painter.hint)
    this.#sheets.showWait(guard)
    this.stage.show(painter)
    this.renderer.render(this.stage.root)
    this.#sheets.showScene(this.renderer.canvas as HTMLCanvasElement)
  }
}
