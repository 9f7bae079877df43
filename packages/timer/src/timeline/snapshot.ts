// A position is stored as a list of numbers: whether it is skipping, each cue's time, each counter, and each motion.
import { checkFinite, checkInteger, checkLength, fail } from '@retro/core'
import type { Cue } from './agenda.js'
import type { MotionState } from './motion.js'
import type { Playback } from './playback.js'
import { Position } from './position.js'

/** The saved state of a `Timeline`: its position and start values, but not its steps or targets. */
export interface TimelineSnapshot {
  /** The format of this snapshot. */
  version: 1 | 2
  /** The scaled ms played, unrounded. */
  elapsed: number
  /** The ms that floating-point rounding has left out of `elapsed`. */
  carry: number
  /** What every `dt` is multiplied by. */
  timeScale: number
  /** Whether it is paused. */
  paused: boolean
  /** Where each step has got to, and the tweens' start values. Only the same steps can make sense of it. */
  position: number[]
  /** A hash of the steps' kinds, lengths and properties. Version 1 has none. */
  outline?: number
}

// JSON has no Infinity, so these stand for the times that are not numbers.
const CUE_UNSCHEDULED = 4.5e12
const CUE_HELD = 4e12
const MOTION_ENDLESS = 4e15
const MOTION_IDLE = -1
const MOTION_LOST = -2

const READS = ['not yet', 'first', 'later'] as const
const NUMBERS_A_MOTION = { 1: 5, 2: 7 }

const saveCue = ({ due, isHeld }: Cue): number => (isHeld ? CUE_HELD : Math.min(due, CUE_UNSCHEDULED))

function readCue(saved: number): Pick<Cue, 'due' | 'isHeld'> {
  const isHeld = saved === CUE_HELD
  return { due: isHeld || saved === CUE_UNSCHEDULED ? Infinity : saved, isHeld }
}

function saveMotion({
  status,
  read,
  found,
  from,
  home,
  startMicros,
  endMicros,
  hasMoved,
}: MotionState): number[] {
  const end = { idle: MOTION_IDLE, lost: MOTION_LOST, moving: Math.min(endMicros, MOTION_ENDLESS) }[status]
  return [READS.indexOf(read), found, startMicros, end, Number(hasMoved), from, home]
}

/** Version 1 has no `from` or `home`. */
function readMotion([
  read,
  found,
  startMicros,
  end,
  hasMoved,
  from = found,
  home = found,
]: number[]): MotionState {
  return {
    status: end === MOTION_IDLE ? 'idle' : end === MOTION_LOST ? 'lost' : 'moving',
    read: READS[checkInteger('snapshot.position', read, 0, READS.length - 1)],
    found,
    from,
    home,
    startMicros,
    endMicros: end === MOTION_ENDLESS ? Infinity : end,
    hasMoved: readFlag(hasMoved),
  }
}

const readFlag = (saved: number): boolean => checkInteger('snapshot.position', saved, 0, 1) === 1

export function savePosition({ isSkipping, agenda, counters, motions }: Playback): number[] {
  const numbers = [Number(isSkipping)]
  for (const cue of agenda.cues) numbers.push(saveCue(cue))
  for (const { count } of counters) numbers.push(count)
  for (const motion of motions) numbers.push(...saveMotion(motion.save()))
  return numbers
}

/** Throws unless the snapshot has the parts that this playback has. */
export function readPosition(snapshot: TimelineSnapshot, playback: Playback, outline: number): Position {
  const { agenda, counters, motions } = playback
  const motionLength = NUMBERS_A_MOTION[snapshot.version]
  const length = 1 + agenda.cues.length + counters.length + motions.length * motionLength
  const numbers = checkLength('snapshot.position', snapshot.position, length)
  // `readList` would name every number, which makes a restore half as slow again.
  const wrong = numbers.findIndex((number) => !Number.isFinite(number))
  if (wrong >= 0) checkFinite(`snapshot.position[${wrong}]`, numbers[wrong])
  if (snapshot.version > 1 && snapshot.outline !== outline) {
    fail('snapshot.outline', 'that of these steps', snapshot.outline, typeof snapshot.outline === 'number')
  }

  let taken = 1
  const take = (count: number): number[] => {
    taken += count
    return numbers.slice(taken - count, taken)
  }
  const cues = take(agenda.cues.length).map(readCue)
  const position = new Position(snapshot.elapsed, readFlag(numbers[0]), cues, take(counters.length))
  for (const motion of motions) position.setState(motion, readMotion(take(motionLength)))
  return position
}
