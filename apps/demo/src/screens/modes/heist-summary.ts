import {
  type FloorTally,
  type HeistRun,
  type HeistState,
  HINTS,
  type Offer,
  UPGRADES,
  WARNING_SECONDS,
} from '@retro/rules'
import { describeGameOver, sentences } from '../parts/summaries.js'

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
    guide ? `Find the ${guide.goal.replace('-', ' ')}` : undefined,
    describeWarden(state),
    hint ? HINTS[hint] : undefined,
  )
}

function describeTally({ state, scores }: HeistRun, { result, sheet }: FloorTally): string {
  const heading = `Floor ${state.wave} is done`
  if (!sheet) return sentences(heading)
  const leader = result.bonus.findIndex((points) => points > 0)
  const graded = sheet.counter.grade && [
    ...sheet.result.lines.map(({ id, points }) => `Points for ${id}: ${points}`),
    `Grade: ${sheet.counter.grade}`,
    `Score: ${scores.join(' and ')}`,
  ]
  return sentences(
    heading,
    `Robots destroyed: ${result.kills.join(' and ')}`,
    leader < 0 ? undefined : `Bonus to player ${leader + 1}`,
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
