import type { Heading } from '@retro/deadbolt'
import { eightWay } from './eight-way.js'
import { type Action, AT_REST, type Press, type Source, type Stick } from './press.js'

const DEAD_ZONE = 0.45
/** Button numbers in the standard mapping. */
const BUTTONS: [Action, number[]][] = [
  ['fire', [0, 1, 2, 3]],
  ['back', [8]],
  ['start', [9]],
  ['up', [12]],
  ['down', [13]],
  ['left', [14]],
  ['right', [15]],
]
const REPEATING: readonly Action[] = ['up', 'down', 'left', 'right']
const REPEAT_AFTER_TICKS = 22
const REPEAT_EVERY_TICKS = 6

class Pad {
  #lean: Heading = AT_REST
  /** How many ticks each action has been held. */
  #held = new Map<Action, number>()
  #heldOver = new Set<Action>()

  read({ axes, buttons }: Gamepad): Press[] {
    this.#lean = eightWay(axes[0] ?? 0, axes[1] ?? 0, DEAD_ZONE, this.#lean)
    const down = BUTTONS.filter(([, numbers]) => numbers.some((number) => buttons[number]?.pressed)).map(
      ([action]) => action,
    )
    if (this.#lean.dx !== 0) down.push(this.#lean.dx < 0 ? 'left' : 'right')
    if (this.#lean.dy !== 0) down.push(this.#lean.dy < 0 ? 'up' : 'down')

    this.#heldOver = new Set(down.filter((action) => this.#heldOver.has(action)))
    const fresh = down.filter((action) => !this.#heldOver.has(action))
    this.#held = new Map(fresh.map((action) => [action, (this.#held.get(action) ?? 0) + 1]))
    return [...this.#held].filter(([action, ticks]) => counts(action, ticks)).map(([action]) => ({ action }))
  }

  get stick(): Stick {
    const is = (action: Action): number => Number(this.#held.has(action))
    return { dx: is('right') - is('left'), dy: is('down') - is('up'), fire: this.#held.has('fire') }
  }

  release(): void {
    for (const action of this.#held.keys()) this.#heldOver.add(action)
    this.#held.clear()
  }
}

function counts(action: Action, ticks: number): boolean {
  return (
    ticks === 1 ||
    (REPEATING.includes(action) && ticks > REPEAT_AFTER_TICKS && ticks % REPEAT_EVERY_TICKS === 0)
  )
}

/** A pad takes the first free seat when it is plugged in, and keeps it while others come and go. */
export class Gamepads implements Source {
  readonly #seats: ({ index: number; pad: Pad } | undefined)[] = []

  poll(): Press[] {
    const connected = connectedPads()
    const presses: Press[] = []
    this.#seats.forEach((seat, number) => {
      if (!seat || connected.some(({ index }) => index === seat.index)) return
      this.#seats[number] = undefined
      presses.push({ action: 'unplugged' })
    })
    for (const gamepad of connected) presses.push(...this.#padFor(gamepad.index).read(gamepad))
    return presses
  }

  stickFor(player: number, players: number): Stick {
    // Beside a touch screen, the first pad is the second player's.
    const seat = 'touch' in document.body.dataset ? players - 1 - player : player
    const own = players === 1 ? this.#seats : [this.#seats[seat]]
    const sticks = own.map((taken) => taken?.pad.stick ?? AT_REST)
    return sticks.find(({ dx, dy, fire }) => dx !== 0 || dy !== 0 || fire) ?? AT_REST
  }

  release(): void {
    for (const seat of this.#seats) seat?.pad.release()
  }

  #padFor(index: number): Pad {
    const known = this.#seats.find((seat) => seat?.index === index)
    if (known) return known.pad
    const free = this.#seats.indexOf(undefined)
    const pad = new Pad()
    this.#seats[free < 0 ? this.#seats.length : free] = { index, pad }
    return pad
  }
}

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((gamepad) => gamepad !== null)
  } catch {
    // A page that embeds the game can forbid gamepads.
    return []
  }
}
