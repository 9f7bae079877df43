import {
  CLASSIC_RULES,
  type ClassicRun,
  ROBOT_KINDS,
  ROBOTS,
  tallyLines,
  WARNING_SECONDS,
} from '@retro/rules'
import { CLASSIC_ROBOT_ART } from '../../art/robots/classic.js'
import type { Mode } from '../mode.js'
import { describeGameOver, sentences } from '../summaries.js'
import { bonusVerdict } from './verdicts.js'

function describeRoom({ state: { room, stage }, wardenClock }: ClassicRun): string {
  if (stage !== 'room') return ''
  const clear = room.robots.length === 0 ? ' The room is clear.' : ''
  if (room.warden) return `${clear} The Warden is here.`
  return wardenClock.seconds <= WARNING_SECONDS ? `${clear} The Warden is coming.` : clear
}

function describe(run: ClassicRun): string {
  const { state, tally, lives, scores } = run
  if (tally) {
    const { phase } = tally.counter
    if (state.over) return describeGameOver(scores)
    const heading = `Wave ${state.wave} is done`
    if (phase === 'lead-in' || phase === 'counting' || phase === 'totals') return sentences(heading)
    return sentences(
      heading,
      `Robots destroyed: ${tally.result.kills.join(' and ')}`,
      bonusVerdict(run, tally),
      ...tallyLines(state).map(({ source, points }) => `Points for ${source}: ${points.join(' and ')}`),
      `Score: ${scores.join(' and ')}`,
    )
  }
  const out = lives.findIndex((life) => life.state === 'over')
  const remaining = lives.map((life) => life.remaining).join(' and ')
  return (
    sentences(
      `Wave ${state.wave}`,
      `Lives: ${remaining}`,
      out < 0 ? undefined : `Game over for player ${out + 1}`,
    ) + describeRoom(run)
  )
}

export const CLASSIC: Mode<ClassicRun> = {
  name: 'classic',
  rules: CLASSIC_RULES,
  pitch: ['SHOOT THE ROBOTS. FIND A DOOR.', 'DO NOT TOUCH THE WALLS.'],
  spokenPitch: 'Classic. Shoot the robots, find a door, and keep off the walls.',
  legend: ROBOT_KINDS.map((kind) => ({ art: CLASSIC_ROBOT_ART[kind], points: ROBOTS[kind].points })),
  hitStops: {},
  describe,
  music: () => null,
  ending: ({ state: { earnings, lastWaves } }) => ({
    waves: lastWaves,
    figures: {
      'ROBOTS SHOT': earnings.map((own) => ROBOT_KINDS.reduce((sum, kind) => sum + own[kind].count, 0)),
      'ROOMS CLEARED': earnings.map(({ rooms }) => rooms.count),
      'LOCKS CRACKED': earnings.map(({ lock }) => lock.count),
    },
  }),
}
