import type { PointData } from 'pixi.js'
import { element } from './menu/element.js'
import { aimOf, type Input } from './rules/game.js'

const THRUST = ['KeyW', 'ArrowUp', 'right button', 'thrust']
const FIRE = ['Space', 'fire']
const LEFT = ['KeyA', 'ArrowLeft']
const RIGHT = ['KeyD', 'ArrowRight']

/** Turns the mouse, fingers and keys into a step's input. */
export class Controls {
  readonly #held = new Set<string>()
  /** Pressed since the last step, so that a quick tap is not missed. */
  readonly #tapped = new Set<string>()
  #pointer: PointData | undefined

  constructor(canvas: HTMLCanvasElement) {
    addEventListener('keydown', ({ code }) => this.#set(code, true))
    addEventListener('keyup', ({ code }) => this.#set(code, false))
    addEventListener('blur', () => this.#held.clear())
    // On a phone the canvas and the button each keep their own finger.
    for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const) {
      canvas.addEventListener(type, ({ x, y, buttons, pointerId }) => {
        if (type === 'pointerdown') canvas.setPointerCapture(pointerId)
        if (type !== 'pointercancel') this.#pointer = { x, y }
        this.#set('fire', (buttons & 1) > 0)
        this.#set('right button', (buttons & 2) > 0)
      })
      element('thrust').addEventListener(type, ({ buttons }) => this.#set('thrust', buttons > 0))
    }
    for (const target of [canvas, element('thrust')]) target.oncontextmenu = () => false
  }

  /** Forgets what was pressed in the menu. */
  clear(): void {
    this.#tapped.clear()
  }

  read(heading: number, headingTo: (pointer: PointData) => number): Input {
    const down = (codes: string[]) => codes.some((code) => this.#held.has(code) || this.#tapped.has(code))
    const turn = Number(down(RIGHT)) - Number(down(LEFT))
    if (turn !== 0) this.#pointer = undefined
    const aim = aimOf(this.#pointer ? headingTo(this.#pointer) : heading + turn * 0.075)
    const input = { aim, thrust: down(THRUST), fire: down(FIRE) }
    this.clear()
    return input
  }

  #set(code: string, isDown: boolean): void {
    if (!isDown) this.#held.delete(code)
    else for (const set of [this.#held, this.#tapped]) set.add(code)
  }
}
