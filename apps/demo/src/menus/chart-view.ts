import { INK } from '../art/colours.js'
import { mix } from '../art/palette.js'
import type { Picture } from '../art/picture.js'
import { blankCanvas } from '../render/blank-canvas.js'
import { toImage } from '../render/textures.js'
import type { Chart } from '../shell/beside.js'

/** A mark's pixel is about this share of the map's width. */
const MARK_SCALE = 1 / 130

const css = (colour: number): string => `#${colour.toString(16).padStart(6, '0')}`

/** Each stretch of ground along a row. */
function stretches({ width, height, isGround }: Chart): [column: number, row: number, length: number][] {
  const found: [number, number, number][] = []
  for (let row = 0; row < height; row++) {
    for (let column = 0, length = 0; column <= width; column++) {
      if (column < width && isGround(row * width + column)) length++
      else if (length > 0) {
        found.push([column - length, row, length])
        length = 0
      }
    }
  }
  return found
}

/** Differs whenever the drawing would. */
function fingerprint({ width, height, colour, marks, isGround }: Chart): number {
  let print = colour
  for (let index = 0; index < width * height; index++) if (isGround(index)) print = (print * 31 + index) | 0
  for (const { column, row } of marks) print = (print * 31 + row * width + column) | 0
  return print
}

/** Draws a floor's plan on a canvas, in the screen's own pixels, and only when it has changed. */
export class ChartView {
  readonly #images = new Map<Picture, CanvasImageSource>()
  #context: CanvasRenderingContext2D | null | undefined
  #chart: Chart | undefined
  #shown: number | undefined
  readonly #sizes = new ResizeObserver(([{ target, contentRect }]) => {
    const [width, height] = [contentRect.width, contentRect.height].map((length) =>
      Math.round(length * devicePixelRatio),
    )
    Object.assign(target, { width, height })
    // A new size wipes the canvas, after this frame's drawing and before it is shown.
    if (this.#context && this.#chart) this.#draw(this.#context, this.#chart)
  })

  readonly attach = (canvas: HTMLCanvasElement | null): void => {
    this.#sizes.disconnect()
    if (canvas) this.#sizes.observe(canvas)
    this.#context = canvas?.getContext('2d')
  }

  show(chart: Chart): void {
    const print = fingerprint(chart)
    if (this.#context && print !== this.#shown) this.#draw(this.#context, chart)
    this.#shown = print
    this.#chart = chart
  }

  #draw(context: CanvasRenderingContext2D, chart: Chart): void {
    const { width, height } = context.canvas
    const dot = Math.max(1, Math.round(width * MARK_SCALE))
    const tile = Math.max(1, Math.floor(Math.min(width / (chart.width + 1), height / (chart.height + 1))))
    const [left, top] = [(width - chart.width * tile) >> 1, (height - chart.height * tile) >> 1]
    const ground = stretches(chart)
    const fill = (colour: number, grown: number): void => {
      context.fillStyle = css(colour)
      for (const [column, row, length] of ground)
        context.fillRect(
          left + column * tile - grown,
          top + row * tile - grown,
          length * tile + 2 * grown,
          tile + 2 * grown,
        )
    }
    context.clearRect(0, 0, width, height)
    // What shows of the first coat is the walls.
    fill(chart.colour, dot)
    fill(mix(chart.colour, INK.night, 0.7), 0)
    context.imageSmoothingEnabled = false
    for (const { column, row, picture } of chart.marks) {
      const [across, down] = [picture.width * dot, picture.height * dot]
      const x = Math.max(0, Math.min(width - across, left + column * tile + ((tile - across) >> 1)))
      const y = Math.max(0, Math.min(height - down, top + row * tile + ((tile - down) >> 1)))
      context.drawImage(this.#imageOf(picture), x, y, across, down)
    }
  }

  #imageOf(picture: Picture): CanvasImageSource {
    const known = this.#images.get(picture)
    if (known) return known
    const image = blankCanvas(picture.width, picture.height)
    image.putImageData(toImage(picture), 0, 0)
    this.#images.set(picture, image.canvas)
    return image.canvas
  }
}
