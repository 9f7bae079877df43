// Despite its name, this is what lets pixi.js start without eval, under a strict Content-Security-Policy.
import 'pixi.js/unsafe-eval'
import 'pixi.js/mesh'
import { autoDetectRenderer, type Renderer, RenderTexture, Sprite } from 'pixi.js'
import { ALL_PICTURES } from '../art/all.js'
import { INK } from '../art/colours.js'
import { type Batch, meshBatch, spriteBatch } from './batch.js'
import { SCREEN } from './dimensions.js'
import { loadFont } from './font.js'
import { type Font, Painter } from './painter.js'
import { bakeAtlas } from './textures.js'

/** Draws the picture at its native size. The page scales the canvas. */
export class Canvas {
  readonly renderer: Renderer
  readonly painter: Painter
  readonly #batch: Batch
  /** The picture at its native size, while the canvas is larger. */
  readonly #small = new Sprite(RenderTexture.create({ ...SCREEN, scaleMode: 'nearest' }))

  private constructor(renderer: Renderer, font: Font) {
    this.renderer = renderer
    this.painter = new Painter(font)
    const atlas = bakeAtlas([...ALL_PICTURES, ...font.values()])
    this.#batch = renderer.name === 'canvas' ? spriteBatch(atlas) : meshBatch(atlas)
  }

  static async open(canvas: HTMLCanvasElement): Promise<Canvas> {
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
    return new Canvas(renderer, font)
  }

  /**
   * Makes each pixel a square of this many. The page then shrinks the canvas smoothly to a scale that is not whole,
   * which leaves every pixel the same size, with a seam of at most one of the screen's.
   */
  magnify(factor: number): void {
    if (factor === this.#small.scale.x) return
    this.#small.scale.set(factor)
    this.renderer.resize(SCREEN.width * factor, SCREEN.height * factor)
    ;(this.renderer.canvas as HTMLCanvasElement).classList.toggle('magnified', factor > 1)
  }

  /** Shows what the painter has listed. */
  show(): void {
    this.#batch.show(this.painter)
    const { root } = this.#batch
    const isMagnified = this.#small.scale.x > 1
    if (isMagnified)
      this.renderer.render({ container: root, target: this.#small.texture, clearColor: INK.night })
    this.renderer.render(isMagnified ? this.#small : root)
  }
}
