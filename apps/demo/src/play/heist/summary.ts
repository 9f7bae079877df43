import {
  type FloorTally,
  floorLines,
  type HeistRun,
  type HeistSource,
  type HeistState,
  HINTS,
  type Offer,
  UPGRADES,
  WARNING_SECONDS,
} from '@retro/rules'
import { describeGameOver, sentences } from '../summaries.js'
import { killBonusVerdict, waitingVerdict } from './verdicts.js'

const SPOKEN_SOURCES: Record<HeistSource, string> = {
  robots: 'robots',
  loot: 'loot',
  warden: 'the Warden',
  lock: 'the lock',
  sheet: 'the bonus',
  bonus: 'most kills',
}

function describeWarden({ boss, warden, wardenSeconds }: HeistState): string | undefined {
  if (boss)
    return boss.pose === 'dying' ? 'The Warden is beaten' : `Fight the Warden: phase ${boss.phase} of 3`
  if (warden) return 'The Warden is here'
  return wardenSeconds !== null && wardenSeconds <= WARNING_SECONDS ? 'The Warden is coming' : undefined
}

function describeFloor(state: HeistState): string {
  const { wave, floor, lives, guide, hint } = state
  return sentences(
    `Floor ${wave}, ${floor.kind}`,
    `Lives: ${lives}`,
    waitingVerdict(state),
    guide ? `Find the ${guide.goal.replace('-', ' ')}` : undefined,
    describeWarden(state),
    hint ? HINTS[hint] : undefined,
  )
}

function describeTally({ state, scores }: HeistRun, { result, sheet }: FloorTally): string {
  const heading = `Floor ${state.wave} is done`
  if (!sheet) return sentences(heading)
  const graded = sheet.counter.grade && [
    ...sheet.result.lines.map(({ id, points }) => `Bonus for ${id}: ${points}`),
    `Grade: ${sheet.counter.grade}`,
    ...floorLines(state)
      .filter(({ points }) => points.some(Boolean))
      .map(({ source, points }) => `Points for ${SPOKEN_SOURCES[source]}: ${points.join(' and ')}`),
    `Score: ${scores.join(' and ')}`,
  ]
  return sentences(
    heading,
    `Robots destroyed: ${result.kills.join(' and ')}`,
    killBonusVerdict(result),
    ...(graded ?? []),
  )
}

function describeOffer({ choices, cursor, taken }: Offer): string {
  const upgrades = choices.map((id) => UPGRADES[id])
  if (taken !== null) return sentences(`You took ${upgrades[taken].name}`)
  return sentences(
    'Choose an upgrade',
    ...upgrades.map(({ name, description }, index) => `${index + 1}: ${name}, ${description}`),
    cursor === null ? undefined : `Selected: ${upgrades[cursor].name}`,
  )
}

export function describeHeist(run: HeistRun): string {
  const { state, tally } = run
  if (state.over) return describeGameOver(run.scores)
  if (tally) return describeTally(run, tally)
  return state.offer ? describeOffer(state.offer) : describeFloor(state)
}
