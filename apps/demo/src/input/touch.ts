import { element } from '@retro/page'
import type { Heading } from '@retro/rules'
import { eightWay } from './eight-way.js'
import { AT_REST, type Press, type Source, type Stick } from './press.js'

/** In CSS pixels. */
const DEAD_ZONE = 12
const TRAVEL = 36

const isInRoom = (): boolean => document.body.dataset.screen === 'play'

interface Thumb {
  pointer: number
  /** The stick's centre: wherever the thumb came down. */
  x: number
  y: number
  heading: Heading
}

/** Fingers and the mouse. In a room the left half is a stick and the right a button; elsewhere they tap. */
export class Touch implements Source {
  readonly #pressAt: (clientX: number, clientY: number) => Press
  readonly #knob = element('knob', HTMLElement)
  readonly #button = element('fire', HTMLElement)
  readonly #triggers = new Set<number>()
  readonly #taps = new Set<number>()
  #thumb: Thumb | null = null
  #tappedFire = false
  #fires = false
  #presses: Press[] = []

  constructor(pressAt: (clientX: number, clientY: number) => Press) {
    this.#pressAt = pressAt
    const stage = element('stage', HTMLElement)
    stage.addEventListener('pointerdown', (event) => this.#onDown(event))
    stage.addEventListener('contextmenu', (event) => event.preventDefault())
    // Otherwise the tap ends in a click, on whatever the pause has put under the finger.
    element('pause', HTMLElement).addEventListener('touchstart', (event) => event.preventDefault())
    addEventListener('pointermove', (event) => this.#onMove(event))
    addEventListener('pointerup', (event) => this.#onUp(event))
    addEventListener('pointercancel', (event) => this.#onUp(event))
  }

  /** Takes the press of a button in the page. */
  tap(press: Press): void {
    this.#presses.push({ ...press, isTap: true })
  }

  poll(): Press[] {
    this.#fires = this.#tappedFire || this.#triggers.size > 0
    this.#tappedFire = false
    this.#button.classList.toggle('down', this.#fires)
    return this.#presses.splice(0)
  }

  stickFor(player: number): Stick {
    return player === 0 && isInRoom() ? { ...(this.#thumb?.heading ?? AT_REST), fire: this.#fires } : AT_REST
  }

  endPresses(): void {
    this.#taps.clear()
  }

  #onDown({ pointerId, pointerType, clientX, clientY, target, button }: PointerEvent): void {
    if (button !== 0) return
    if (pointerType === 'touch') document.body.dataset.touch = ''
    const { id } = target as Element
    // Not on a click, which a second finger does not make, and the other thumb is often on the stick.
    if (id === 'pause') this.tap({ action: 'pause' })
    const isOnSheet = (target as Element).closest('#sheets, button, a') !== null
    if (!isOnSheet && !isInRoom()) this.#taps.add(pointerId)
    if (pointerType === 'mouse' || id === 'pause') return
    // A thumb is followed on every screen, so that one which is down as a room begins steers at once.
    if (clientX < innerWidth / 2) {
      this.#thumb ??= { pointer: pointerId, x: clientX, y: clientY, heading: AT_REST }
    } else {
      this.#triggers.add(pointerId)
      this.#tappedFire = isInRoom()
    }
  }

  #onMove({ pointerId, clientX, clientY }: PointerEvent): void {
    const thumb = this.#thumb
    if (thumb?.pointer !== pointerId) return
    const within = TRAVEL / Math.max(TRAVEL, Math.hypot(clientX - thumb.x, clientY - thumb.y))
    const x = (clientX - thumb.x) * within
    const y = (clientY - thumb.y) * within
    // The centre follows a thumb that strays, so that turning back takes no longer for it.
    thumb.x = clientX - x
    thumb.y = clientY - y
    thumb.heading = eightWay(x, y, DEAD_ZONE, thumb.heading)
    this.#knob.style.translate = `${x}px ${y}px`
  }

  #onUp({ type, pointerId, clientX, clientY }: PointerEvent): void {
    if (this.#thumb?.pointer === pointerId) this.#dropThumb()
    this.#triggers.delete(pointerId)
    // A tap counts as the finger lifts, which is when a browser lets a page open a file chooser.
    if (this.#taps.delete(pointerId) && type === 'pointerup') this.tap(this.#pressAt(clientX, clientY))
  }

  #dropThumb(): void {
    this.#thumb = null
    this.#knob.style.translate = ''
  }
}
