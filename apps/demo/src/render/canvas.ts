// Despite its name, this is what lets pixi.js start without eval, under a strict Content-Security-Policy.
import 'pixi.js/unsafe-eval'
import 'pixi.js/mesh'
import { autoDetectRenderer, type Renderer } from 'pixi.js'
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

  /** Shows what the painter has listed. */
  show(): void {
    this.#batch.show(this.painter)
    this.renderer.render(this.#batch.root)
  }
}
