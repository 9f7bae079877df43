import { checkAmount, checkFunction, fail } from '@retro/core'
import type { Updatable } from './drive.js'
import { Pausable } from './pausable.js'

/** What a {@link TimeGroup} holds: anything with `update(dt)`. */
export interface TimeGroupMember extends Updatable {
  /** If it is true after an update, as for a finished `Timeline`, the member leaves the group. */
  readonly done?: boolean
}

/** One `update`, `pause` and `timeScale` for many timers, which are updated in the order they were added. */
export class TimeGroup extends Pausable {
  /** A member that leaves makes a hole, so that an update which is under way keeps its place. */
  #slots: (TimeGroupMember | undefined)[] = []
  #slotOf = new Map<TimeGroupMember, number>()
  #timeScale = 1

  /** Makes Vue's `ref` leave it alone: private fields cannot be read through a proxy. */
  get [Symbol.toStringTag](): string {
    return 'TimeGroup'
  }

  /** The number of members. */
  get size(): number {
    return this.#slotOf.size
  }

  /** Multiplies every `dt`: 0.5 is half speed. Set in an update, it applies from the next, as a pause does. Default: 1. */
  get timeScale(): number {
    return this.#timeScale
  }

  set timeScale(scale: number) {
    this.#timeScale = checkAmount('timeScale', scale)
  }

  /** Adds a member, unless it is one, and returns it. One added during an update gets time from the next. */
  add<Member extends Updatable>(member: Member): Member {
    const isStep = member?.update === undefined && 'seekable' in Object(member)
    if (isStep) fail('member', 'a timeline, not a step: use animate, or new Timeline({ steps })', member)
    checkFunction('member.update', member?.update)
    if (this.#isWithin(member)) fail('member', 'neither this group nor one that holds it', member, true)
    if (!this.has(member)) this.#slotOf.set(member, this.#slots.push(member) - 1)
    return member
  }

  /** Whether it is a member. */
  has(member: Updatable): boolean {
    return this.#slotOf.has(member)
  }

  /** Takes a member out, and returns whether it was one. */
  remove(member: Updatable): boolean {
    const slot = this.#slotOf.get(member)
    if (slot === undefined) return false
    this.#slots[slot] = undefined
    this.#slotOf.delete(member)
    if (!this.isUpdating) this.#closeHoles()
    return true
  }

  /** Takes every member out. */
  clear(): void {
    this.#slots.fill(undefined)
    this.#slotOf.clear()
    if (!this.isUpdating) this.#closeHoles()
  }

  protected advance(dt: number): void {
    const slots = this.#slots
    const scaled = this.#timeScale === 1 ? dt : dt * this.#timeScale
    for (let slot = 0, count = slots.length; slot < count; slot++) {
      const member = slots[slot]
      if (member === undefined) continue
      member.update(scaled)
      if (member.done === true) this.remove(member)
    }
    this.#closeHoles()
  }

  #isWithin(member: Updatable | undefined): boolean {
    return (
      member === this || (member instanceof TimeGroup && member.#slots.some((each) => this.#isWithin(each)))
    )
  }

  /** It waits until half the slots are holes, so that each removal pays for moving one member. */
  #closeHoles(): void {
    if (this.#slots.length <= this.size * 2) return
    const members = [...this.#slotOf.keys()]
    this.#slots = members
    // A map that is kept holds on to its past members until a full collection, which trebles the cost of an `animate`.
    this.#slotOf = new Map()
    for (const member of members) this.#slotOf.set(member, this.#slotOf.size)
  }
}
