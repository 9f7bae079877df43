import { element } from '@retro/page'
import { neighbour, type Opening, type Point } from '@retro/seeded-maze'
import { ARROWS } from './arrows.js'
import { finished, unfinished } from './picture.js'
import type { Sample } from './sample.js'
import type { Settings } from './settings.js'

const LONGEST_MS = 5000
const SLOWEST_STEP_MS = 60

/** The picture of the map, which follows the pointer, with the button and slider that play its carving. */
export class MapDisplay {
  readonly #picture = element('maze', HTMLElement)
  readonly #button = element('carve', HTMLElement)
  readonly #progress = element('progress', HTMLInputElement)
  #shown: { sample: Sample; settings: Settings; steps: Opening[] } | undefined
  /** In cells. */
  #pointer: Point | undefined
  #frame = 0

  constructor() {
    const picture = this.#picture
    this.#button.onclick = () => (this.#frame ? this.#stop() : this.#play())
    this.#progress.oninput = () => this.#stop()
    picture.onpointermove = picture.onpointerdown = ({ clientX, clientY }) =>
      this.#point(this.#toCells(clientX, clientY))
    // A finger leaves as it lifts, and its path should stay.
    picture.onpointerleave = ({ pointerType }) => pointerType === 'touch' || this.#point(undefined)
    picture.onblur = () => this.#point(undefined)
    picture.onkeydown = (event) => {
      const side = ARROWS[event.key]
      if (!side || event.altKey || event.metaKey) return
      event.preventDefault()
      const { x, y, width, height } = picture.getBoundingClientRect()
      const from = this.#pointer ?? this.#toCells(x + width / 2, y + height / 2)
      const step = neighbour({ x: 0, y: 0 }, side)
      this.#point(from && { x: from.x + step.x, y: from.y + step.y })
    }
  }

  /** A new square maze plays its carving, unless the solution or reduced motion is asked for. */
  show(sample: Sample | undefined, settings: Settings, isNew: boolean): void {
    const steps = sample?.carving?.steps() ?? []
    this.#shown = sample && { sample, settings, steps }
    this.#pointer = undefined
    element('carving', HTMLElement).hidden = steps.length === 0
    this.#progress.max = String(steps.length)
    this.#progress.value = this.#progress.max
    this.#stop()
    const isStill = settings.solution || matchMedia('(prefers-reduced-motion: reduce)').matches
    if (isNew && steps.length > 0 && !isStill) this.#play()
  }

  #toCells(x: number, y: number): Point | undefined {
    const toScreen = this.#picture.querySelector('g')?.getScreenCTM()
    return toScreen ? new DOMPoint(x, y).matrixTransform(toScreen.inverse()) : undefined
  }

  #point(pointer: Point | undefined): void {
    this.#pointer = pointer
    if (!this.#frame) this.#draw()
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
    if (!this.#shown) {
      this.#picture.replaceChildren()
      return
    }
    const { sample, settings, steps } = this.#shown
    const count = this.#progress.valueAsNumber
    this.#picture.innerHTML =
      sample.carving && count < steps.length
        ? unfinished(sample.carving, steps.slice(0, count))
        : finished(sample, settings, this.#pointer)
  }
}
