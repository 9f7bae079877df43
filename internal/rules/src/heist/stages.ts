import { copy } from '../common/copy.js'
import { gap } from '../common/geometry.js'
import { INPUTS, type Input } from '../common/input.js'
import { px, TICK_MS } from '../common/units.js'
import { isKey } from './content/pickups.js'
import { levelOf, MAX_UPGRADE_LEVEL, type UpgradeId } from './content/upgrades.js'
import { newBoss } from './fight/boss.js'
import { snapCamera } from './fight/camera.js'
import { isUp } from './fight/on-field.js'
import { addRobot } from './fight/robots.js'
import { stepFight } from './fight/step-fight.js'
import { wardenDelay } from './fight/warden.js'
import { blankRecord } from './first-state.js'
import { countKills, countSheet, type FloorTally, sheetFor } from './floor-tally.js'
import { planArena } from './floors/arena.js'
import { FLOOR_KINDS } from './floors/floor.js'
import { type Plan, planFloor } from './floors/plan.js'
import type { HeistRun } from './heist-run.js'
import { offerAfter, stepOffer } from './offer.js'
import { NEVER, type Offer } from './state.js'
import { VAULT_TICKS } from './timing.js'

export type Cue = 'pass-vault' | 'end-kills' | 'end-sheet' | 'next-floor'

const ARRIVAL_PROTECTION_MS = 2200
const VAULT_REACH = px(18)
const PARTNERS_APART = px(16)
/** A page's totals stay up this long even after a skip, to be read and to let go of the trigger. */
const TOTALS_MS = 700
const TAKEN_MS = 700
/** The offer takes no input for this long. */
const OFFER_GRACE_TICKS = 24
/** A lock cracked with 17 seconds left pays a quarter of all else on its floor, which makes it a fifth of the whole. */
const LOCK_SHARE_PER_SECOND = 1 / (4 * 17)

export function enterFloor(run: HeistRun, { floor, pickups, robots, parSeconds }: Plan): void {
  const { state, lives } = run
  run.enter('floor')
  Object.assign(state, { floor, robots: [], bolts: [], shots: [], keys: [], warden: null, slowTicks: 0 })
  state.pickups = pickups.map(({ kind, x, y }) => ({ kind, x, y, droppedAt: NEVER, isLoot: !isKey(kind) }))
  state.boss = floor.arena ? newBoss(state) : null
  for (const robot of robots) addRobot(state, robot.kind, robot, robot.pack)
  state.record.parSeconds += parSeconds
  state.record.lootInAll += state.pickups.filter(({ isLoot }) => isLoot).length
  run.wardenClock.reset(wardenDelay(run))
  run.lasers.seek(0)
  run.emit({ type: 'floor-started', floor: state.wave, kind: floor.kind, arena: floor.arena })

  // A partner who was between lives comes along, if there is a life to spare.
  for (const index of state.players.keys()) lives.next(index)
  state.players.forEach((player, index) => {
    player.x = floor.start.x + (index - (state.players.length - 1) / 2) * PARTNERS_APART
    player.y = floor.start.y
    player.satellites = []
    lives.protect(index, ARRIVAL_PROTECTION_MS)
  })
  snapCamera(state)
  run.survey.update(state)
  for (const player of state.players) player.facing = { ...(state.guide?.heading ?? { dx: 0, dy: -1 }) }
}

function beginFloor(run: HeistRun, number: number): void {
  run.state.wave = number
  run.state.record = blankRecord()
  run.state.earningsBeforeFloor = copy(run.state.earnings)
  run.kills.reset()
  enterFloor(run, planFloor(run.random, number))
}

export function stepFloor(run: HeistRun, inputs: readonly Input[]): void {
  const { state } = run
  const { vault } = state.floor
  stepFight(run, inputs)
  if (run.lives.over) run.endGame()
  else if (
    state.keys.includes('key') &&
    state.players.some((player) => isUp(player) && player.y > vault.y && gap(player, vault) < VAULT_REACH)
  ) {
    run.enter('vault')
    Object.assign(state, { bolts: [], shots: [] })
    run.combo.end()
    run.cues.after(VAULT_TICKS * TICK_MS, 'pass-vault')
    run.emit({ type: 'vault-reached', at: { ...vault } })
  }
}

function passVault(run: HeistRun): void {
  const { floor, wave, upgrades } = run.state
  const lastOfLap = wave % FLOOR_KINDS.length === 0
  if (lastOfLap && !floor.arena) enterFloor(run, planArena(floor.kind))
  else if (!run.options.attract) beginLock(run)
  else {
    // The demo stays on the first lap's floors, where the title can be read over it.
    run.equip(lastOfLap ? [] : [...upgrades, offerAfter(run.random, wave)[0]])
    beginFloor(run, lastOfLap ? 1 : wave + 1)
  }
}

function beginLock(run: HeistRun): void {
  const { record, players } = run.state
  const { extraLetters, lockPrize } = run.loadout
  const puzzle = run.makePuzzle()
  puzzle.uncovered = Math.min(puzzle.order.length, puzzle.uncovered + extraLetters)
  const perSecond = (record.points + sheetFor(record).total) * LOCK_SHARE_PER_SECOND * lockPrize
  const everyone = players.map(() => true)
  run.beginLock(puzzle, everyone, 5 * Math.ceil(perSecond / 5))
}

export function showKills(run: HeistRun, result: FloorTally['result']): FloorTally {
  return countKills(run, result, () => run.cues.after(TOTALS_MS, 'end-kills'))
}

export function showSheet(run: HeistRun): void {
  if (run.tally) run.tally.sheet = countSheet(run, () => run.cues.after(TOTALS_MS, 'end-sheet'))
}

function beginOffer(run: HeistRun): void {
  run.enter('upgrade')
  run.state.offer = { choices: offerAfter(run.random, run.state.wave), cursor: null, taken: null }
  run.emit({ type: 'upgrade-offered' })
}

function take(run: HeistRun, upgrade: UpgradeId): void {
  const { upgrades } = run.state
  if (levelOf(upgrades, upgrade) === MAX_UPGRADE_LEVEL) run.lives.add()
  else run.equip([...upgrades, upgrade])
  run.emit({ type: 'upgrade-taken', upgrade })
  run.cues.after(TAKEN_MS, 'next-floor')
}

export function stepUpgrade(run: HeistRun, offer: Offer, inputs: readonly Input[]): void {
  const { tick, stageSince, previousInputs } = run.state
  if (tick - stageSince < OFFER_GRACE_TICKS) return
  for (const [player, input] of inputs.entries()) {
    if (offer.taken !== null) return
    offer.taken = stepOffer(offer, input, INPUTS[previousInputs[player]], run.emit)
    if (offer.taken === null) continue
    offer.cursor = offer.taken
    take(run, offer.choices[offer.taken])
  }
}

export const CUES: Record<Cue, (run: HeistRun) => void> = {
  'pass-vault': passVault,
  'end-kills': (run) => {
    if (run.state.over) run.state.stage = 'done'
    else showSheet(run)
  },
  'end-sheet': beginOffer,
  'next-floor': (run) => beginFloor(run, run.state.wave + 1),
}
