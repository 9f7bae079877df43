import type { Random } from '@retro/seeded-maze'
import type { Emit } from '../common/events.js'
import { type Input, movedCursor } from '../common/input.js'
import { UPGRADE_IDS, type UpgradeId } from './content/upgrades.js'
import type { HeistEvent } from './events.js'
import type { Offer } from './state.js'

const CHOICES = 3
const FLOORS_PER_DECK = Math.floor(UPGRADE_IDS.length / CHOICES)

/** Dealt from a deck, so that nothing is offered twice in a few floors. What was taken makes no difference. */
export function offerAfter(random: Random, floor: number): UpgradeId[] {
  const deck = random.fork(`upgrades ${Math.floor((floor - 1) / FLOORS_PER_DECK)}`).shuffle(UPGRADE_IDS)
  const first = ((floor - 1) % FLOORS_PER_DECK) * CHOICES
  return deck.slice(first, first + CHOICES)
}

/** Moves the cursor, by either axis of the stick. Returns the index of the choice, if this input makes one. */
export function stepOffer(offer: Offer, input: Input, before: Input, emit: Emit<HeistEvent>): number | null {
  const step = (input.dy !== before.dy && input.dy) || (input.dx !== before.dx && input.dx)
  // A stick that moves while fire is down belongs to someone who is still fighting.
  if (step && !input.fire) {
    offer.cursor = movedCursor(offer.cursor, step, CHOICES)
    emit({ type: 'upgrade-cursor' })
  }
  const choice = input.fire && !before.fire ? offer.cursor : input.choice
  return choice !== null && choice < CHOICES ? choice : null
}
