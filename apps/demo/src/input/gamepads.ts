import type { Heading } from '@retro/rules'
import { eightWay } from './eight-way.js'
import { DEFAULT_PAD, type PadMap, signalReader } from './pad-map.js'
import { type Action, AT_REST, type Press, type Source, type Stick } from './press.js'

const DEAD_ZONE = 0.45
const REPEATING: readonly Action[] = ['up', 'down', 'left', 'right']
const REPEAT_AFTER_TICKS = 22
const REPEAT_EVERY_TICKS = 6

class Pad {
  #lean: Heading = AT_REST
  /** How many ticks each action has been held. */
  #held = new Map<Action, number>()
  #heldOver = new Set<Action>()
  #signals: string[] | undefined
  #map: PadMap | undefined
  readonly #readSignals = signalReader()

  read(gamepad: Gamepad, map: PadMap = DEFAULT_PAD): Press[] {
    this.#map ??= map
    const { axes, id } = gamepad
    const signals = this.#readSignals(gamepad)
    // A trigger can rest at one end of its axis, so what is on from the start was not pressed.
    const fresh = signals.filter((name) => this.#signals?.includes(name) === false)
    this.#signals = signals

    // The first two axes are a stick, unless the player has given them other work.
    const isStickMapped = Object.keys(map).some((name) => /^axis [01]\D/.test(name))
    this.#lean = isStickMapped ? AT_REST : eightWay(axes[0] ?? 0, axes[1] ?? 0, DEAD_ZONE, this.#lean)
    const down = signals.flatMap((name) => map[name] ?? [])
    if (this.#lean.dx !== 0) down.push(this.#lean.dx < 0 ? 'left' : 'right')
    if (this.#lean.dy !== 0) down.push(this.#lean.dy < 0 ? 'up' : 'down')

    // The button that finishes a pad's setting up is still down, and has just been given a new meaning.
    this.#heldOver = new Set(down.filter((action) => map !== this.#map || this.#heldOver.has(action)))
    this.#map = map
    this.#held = new Map(down.map((action) => [action, (this.#held.get(action) ?? 0) + 1]))
    const pressed = [...this.#held].filter(
      ([action, ticks]) => !this.#heldOver.has(action) && counts(action, ticks),
    )
    return [
      ...pressed.map(([action]) => ({ action })),
      ...fresh.map((name) => ({ signal: { pad: id, name } })),
    ]
  }

  get stick(): Stick {
    const is = (action: Action): number => Number(this.#held.has(action))
    return { dx: is('right') - is('left'), dy: is('down') - is('up'), fire: this.#held.has('fire') }
  }

  endPresses(): void {
    this.#heldOver = new Set(this.#held.keys())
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
  readonly #maps: () => Record<string, PadMap>

  /** `maps` has the buttons that players have chosen, by the pad's id. */
  constructor(maps: () => Record<string, PadMap>) {
    this.#maps = maps
  }

  get count(): number {
    return this.#seats.filter(Boolean).length
  }

  poll(): Press[] {
    const connected = connectedPads()
    const presses: Press[] = []
    this.#seats.forEach((seat, number) => {
      if (!seat || connected.some(({ index }) => index === seat.index)) return
      this.#seats[number] = undefined
      presses.push({ action: 'unplugged' })
    })
    for (const gamepad of connected)
      presses.push(...this.#padFor(gamepad.index).read(gamepad, this.#maps()[gamepad.id]))
    return presses
  }

  stickFor(player: number, players: number): Stick {
    // Beside a touch screen, the first pad is the second player's.
    const seat = 'touch' in document.body.dataset ? players - 1 - player : player
    const own = players === 1 ? this.#seats : [this.#seats[seat]]
    const sticks = own.map((taken) => taken?.pad.stick ?? AT_REST)
    return sticks.find(({ dx, dy, fire }) => dx !== 0 || dy !== 0 || fire) ?? AT_REST
  }

  endPresses(): void {
    for (const seat of this.#seats) seat?.pad.endPresses()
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
