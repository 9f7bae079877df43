import { element } from '@retro/page'
import type { Carving } from './carving.js'
import { drawCarving } from './draw-carving.js'

const LONGEST_MS = 5000
const SLOWEST_STEP_MS = 60

/** The picture of the maze, with the button and slider that play its carving. */
export class CarvingPlayer {
  readonly #canvas = element('maze', HTMLCanvasElement)
  readonly #button = element('carve', HTMLElement)
  readonly #progress = element('progress', HTMLInputElement)
  #carving: Carving | undefined
  #solved = false
  #frame = 0

  constructor() {
    this.#button.onclick = () => (this.#frame ? this.#stop() : this.#play())
    this.#progress.oninput = () => this.#stop()
    new ResizeObserver(() => this.#draw()).observe(this.#canvas)
  }

  /** A new carving plays by itself, unless the solution or reduced motion is asked for. */
  show(carving: Carving, solved: boolean): void {
    const isNew = carving !== this.#carving
    this.#carving = carving
    this.#solved = solved
    this.#progress.max = String(carving.steps.length)
    this.#progress.value = this.#progress.max
    this.#stop()
    if (isNew && !solved && !matchMedia('(prefers-reduced-motion: reduce)').matches) this.#play()
  }

  #play(): void {
    const total = Number(this.#progress.max)
    const from = this.#progress.valueAsNumber % total
    const stepMs = Math.min(SLOWEST_STEP_MS, LONGEST_MS / total)
    const began = performance.now()
    const advance = (): void => {
      this.#progress.valueAsNumber = from + Math.floor((performance.now() - began) / stepMs)
      if (this.#progress.valueAsNumber === total) {
        this.#stop()
        return
      }
      this.#frame = requestAnimationFrame(advance)
      this.#draw()
    }
    this.#button.textContent = 'Pause'
    advance()
  }

  #stop(): void {
    cancelAnimationFrame(this.#frame)
    this.#frame = 0
    this.#button.textContent = 'Carve'
    this.#draw()
  }

  #draw(): void {
    if (this.#carving) drawCarving(this.#canvas, this.#carving, this.#progress.valueAsNumber, this.#solved)
  }
}
