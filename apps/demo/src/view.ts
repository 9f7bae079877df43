import type { Deadbolt } from './deadbolt.js'
import type { SheetView } from './menus/sheet-view.js'
import type { Canvas } from './render/canvas.js'
import type { DrawContext } from './render/draw-context.js'
import type { Painter } from './render/painter.js'
import { currentLayout } from './render/viewport.js'

/** Shows a screen: its picture on the canvas, and its sheet in the page. */
export class View {
  readonly painter: Painter
  /** For `?inspect`. */
  readonly renderer: Canvas['renderer']
  readonly #canvas: Canvas
  readonly #sheets: SheetView

  constructor(canvas: Canvas, sheets: SheetView) {
    this.painter = canvas.painter
    this.renderer = canvas.renderer
    this.#canvas = canvas
    this.#sheets = sheets
  }

  draw({ screen, notice, ticks, device, settings, table, guard }: Deadbolt): void {
    const { painter } = this
    const { keys, reducedMotion, reducedFlashing } = settings
    const context: DrawContext = {
      paint: painter,
      ticks,
      device,
      layout: currentLayout(),
      keys,
      reducedMotion,
      reducedFlashing,
      highScore: table.rows[0].score,
    }
    painter.frame(() => screen.draw?.(context))
    this.#sheets.show(screen.sheet?.(context), notice, painter.hint)
    this.#sheets.showWait(guard)
    this.#canvas.show()
    this.#sheets.showScene(this.renderer.canvas as HTMLCanvasElement)
  }
}
