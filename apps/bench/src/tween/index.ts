import { GCProfiler, getHeapStatistics } from 'node:v8'
import { Random } from '@retro/seeded-maze'
import { type Contender, race } from '../measure.js'
import { report } from '../report.js'
import {
  EASINGS,
  greenSock,
  type Library,
  type Move,
  oneTimeline,
  type Sprite,
  stopGreenSock,
  timelineEach,
  tweenJs,
} from './libraries.js'

const TWEENS = 10_000
const FRAME_MS = 1000 / 60
const FRAMES = 100

interface Shape {
  work: string
  ours: Library
  /** The shortest and the longest duration, in ms. */
  durations: [number, number]
  yoyo: boolean
  /** Whether it has other properties than x and y, and several easings, so that the engine boxes numbers. */
  mixed?: boolean
  /** Times as fast as the faster peer. */
  target: number
}

const LONG: Pick<Shape, 'durations' | 'yoyo'> = { durations: [100_000, 200_000], yoyo: false }

const SHAPES: Shape[] = [
  { work: 'long tweens in one timeline', ours: oneTimeline, ...LONG, target: 3 },
  { work: 'short endless yoyos', ours: oneTimeline, durations: [100, 500], yoyo: true, target: 3 },
  { work: 'a timeline each in a TimeGroup', ours: timelineEach, ...LONG, target: 1.5 },
  // Last, because the engine compiles all later work for what it has seen here.
  { work: 'mixed tweens in one timeline', ours: oneTimeline, ...LONG, mixed: true, target: 2 },
  { work: 'mixed tweens, a timeline each', ours: timelineEach, ...LONG, mixed: true, target: 1.3 },
]

interface Played {
  moves: Move[]
  elapsed: number
}

/** The tweens live through all the rounds, as in a game. */
function contender(library: Library, { durations, yoyo, mixed }: Shape): Contender<Played> {
  const random = new Random(1)
  const pair = (a: number, b: number): Sprite => (mixed ? { angle: a, size: b } : { x: a, y: b })
  const moves = Array.from({ length: TWEENS }, (_, index) => ({
    sprite: pair(0.5, 0.5),
    to: pair(random.between(100, 900), random.between(100, 900)),
    easing: EASINGS[mixed ? index % EASINGS.length : 0],
    duration: random.between(...durations),
    yoyo,
  }))
  const update = library(moves)
  let frames = 0
  return () => () => {
    for (let frame = 0; frame < FRAMES; frame++) update(FRAME_MS)
    frames += FRAMES
    return { moves, elapsed: frames * FRAME_MS }
  }
}

/** Throws unless every sprite is where the formula puts it. */
function checkPlaces(name: string, { moves, elapsed }: Played): void {
  for (const { sprite, to, duration, easing } of moves) {
    const t = 1 - Math.abs(1 - ((elapsed / duration) % 2))
    for (const key of Object.keys(to)) {
      const expected = 0.5 + (to[key] - 0.5) * easing.formula(t)
      if (!(Math.abs(sprite[key] - expected) < 0.02))
        throw new Error(`${name} gave ${sprite[key]}, not ${expected}`)
    }
  }
}

/** For a tween.js yoyo, which eases each way anew and shows an end for a frame, so that it has no simple formula. */
function checkMoving({ moves }: Played): void {
  const between = moves.filter(({ sprite, to }) => sprite.x > 0.5 && sprite.x < to.x)
  if (between.length < TWEENS * 0.8) throw new Error(`tween.js has only ${between.length} sprites under way`)
}

async function raceShape(shape: Shape): Promise<void> {
  const ours = contender(shape.ours, shape)
  const against = (peer: Library, checkPeer: (played: Played) => void) =>
    race({
      ours,
      peer: contender(peer, shape),
      rounds: 7,
      check(mine, theirs) {
        checkPlaces('Retro', mine)
        checkPeer(theirs)
      },
    })
  const first = await against(tweenJs, shape.yoyo ? checkMoving : (played) => checkPlaces('tween.js', played))
  const second = await against(greenSock, (played) => checkPlaces('GSAP', played))
  stopGreenSock()
  const ratio = Math.min(first.ratio, second.ratio)
  const each = (ms: number): string => `${Math.round((ms * 1000) / FRAMES)} µs`
  const work = `10,000 ${shape.work}`
  const measured = `${each(first.oursMs)} a frame, tween.js ${each(first.peerMs)}, GSAP ${each(second.peerMs)}, ${ratio.toFixed(1)} times the faster`
  const bytes = bytesAllocated(await ours())
  const allocated = `${bytes.toFixed(2)} bytes a tween and frame`
  report({ work, measured, target: `${shape.target} times`, met: ratio >= shape.target })
  if (shape.mixed) console.log(`       allocated: ${allocated}`)
  // The smallest thing that can be allocated takes 16 bytes.
  else report({ work: '  allocated', measured: allocated, target: 'under 1', met: bytes < 1 })
}

/** For each tween and frame, counting what is collected on the way. */
function bytesAllocated(play: () => unknown): number {
  globalThis.gc?.()
  const profiler = new GCProfiler()
  profiler.start()
  const before = getHeapStatistics().used_heap_size
  play()
  const grown = getHeapStatistics().used_heap_size - before
  const collected = profiler
    .stop()
    .statistics.reduce(
      (sum, gc) => sum + gc.beforeGC.heapStatistics.usedHeapSize - gc.afterGC.heapStatistics.usedHeapSize,
      0,
    )
  return (grown + collected) / FRAMES / TWEENS
}

export async function run(): Promise<void> {
  for (const shape of SHAPES) await raceShape(shape)
}
