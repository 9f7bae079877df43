import type { Deadbolt } from './deadbolt.js'
import { PanelsView } from './menus/panels-view.js'
import type { SheetView } from './menus/sheet-view.js'
import type { Canvas } from './render/canvas.js'
import type { DrawContext } from './render/draw-context.js'
import { controlHints } from './render/hints.js'
import { Magnifier } from './render/magnifier.js'
import type { Painter } from './render/painter.js'
import { currentLayout, hasPanels } from './render/viewport.js'

/** Shows a screen: its picture on the canvas, and its sheet and panels in the page. */
export class View {
  readonly painter: Painter
  /** For `?inspect`. */
  readonly renderer: Canvas['renderer']
  readonly magnifier = new Magnifier()
  readonly #canvas: Canvas
  readonly #sheets: SheetView
  readonly #panels = new PanelsView()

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
      hasPanels: hasPanels(),
      keys,
      reducedMotion,
      reducedFlashing,
      highScore: table.rows[0].score,
    }
    painter.frame(() => screen.draw?.(context))
    const sheet = screen.sheet?.(context)
    this.#sheets.show(sheet, notice, painter.hint)
    if (context.hasPanels) {
      const { beside } = painter
      const controls = controlHints(context, screen.players ?? 1)
      const isShowingGame = beside !== undefined || !sheet || sheet.covers === 'part'
      this.#panels.show(
        isShowingGame ? { ...beside, rival: screen.rival, best: table.rows, controls } : undefined,
      )
    }
    this.#sheets.showWait(guard)
    this.#canvas.show()
    const picture = this.renderer.canvas as HTMLCanvasElement
    this.magnifier.show(picture)
    this.#sheets.showScene(picture)
  }
}
