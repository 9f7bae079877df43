import { element } from '@retro/page'
import { SCREEN } from './dimensions.js'

/** Copies the picture to fill a 2D canvas, with hard edges. WebGL keeps a picture only for the frame that drew it. */
export function copyPicture(picture: CanvasImageSource, to: HTMLCanvasElement): void {
  const context = to.getContext('2d', { alpha: false })
  if (!context) return
  context.imageSmoothingEnabled = false
  context.drawImage(picture, 0, 0, to.width, to.height)
}

/**
 * Shows the picture at a scale that is not whole. It is enlarged by the next whole number, and the page shrinks that
 * smoothly, which leaves every pixel the same size, with a seam of at most one of the screen's.
 * WebGL could enlarge it too, but without a graphics card that costs most of the frame rate.
 */
export class Magnifier {
  readonly #canvas = element('magnified', HTMLCanvasElement)

  /** At a whole scale, the page has no need of it. */
  fit(scale: number): void {
    const factor = Math.ceil(scale)
    this.#canvas.hidden = factor === scale
    if (this.#canvas.width !== SCREEN.width * factor)
      Object.assign(this.#canvas, { width: SCREEN.width * factor, height: SCREEN.height * factor })
  }

  show(picture: CanvasImageSource): void {
    if (!this.#canvas.hidden) copyPicture(picture, this.#canvas)
  }
}
