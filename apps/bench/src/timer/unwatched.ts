import { isDeepStrictEqual } from 'node:util'
import { importReleased } from '@retro/core/testing/released'
import * as lives from '@retro/lives'
import * as tally from '@retro/tally'
import type { Updatable } from '@retro/timer'
import * as timer from '@retro/timer'
import { type Contender, race } from '../measure.js'
import { report } from '../report.js'

type Libraries = typeof timer & typeof lives & typeof tally

interface Subject extends Updatable {
  snapshot(): unknown
}

const OBJECTS = 100
const FRAMES = 10_000
const FRAME_MS = 1000 / 60
/** Longer than the run, so that every update has time to count. */
const LONG_MS = 1e9

function started<Game extends { start(): void }>(game: Game): Game {
  game.start()
  return game
}

/** The classes that 0.1.0 had without `subscribe`. */
const SUBJECTS: Record<string, (libraries: Libraries) => Subject> = {
  Countdown: ({ Countdown }) => new Countdown({ duration: LONG_MS }),
  Stopwatch: ({ Stopwatch }) => new Stopwatch(),
  LifeManager: ({ LifeManager }) => started(new LifeManager({ invulnerableFor: LONG_MS })),
  Turns: ({ Turns }) => started(new Turns({ invulnerableFor: LONG_MS })),
  TallyCounter: ({ Tally, TallyCounter }) =>
    new TallyCounter(new Tally({ types: [] }).result(), { timing: { leadIn: LONG_MS, maxRow: Infinity } }),
}

function updates(create: () => Subject): Contender<Subject> {
  return () => {
    const subjects = Array.from({ length: OBJECTS }, create)
    return () => {
      for (let frame = 0; frame < FRAMES; frame++) for (const subject of subjects) subject.update(FRAME_MS)
      return subjects[0]
    }
  }
}

/** Throws unless both have counted the same time. Newer snapshots have more fields. */
function checkSameState(ours: Subject, released: Subject): void {
  for (const [field, value] of Object.entries(released.snapshot() as object)) {
    if (!isDeepStrictEqual(Reflect.get(ours.snapshot() as object, field), value))
      throw new Error(`The snapshots differ in ${field}`)
  }
}

export async function run(): Promise<void> {
  const current = { ...timer, ...lives, ...tally }
  const released = {
    ...(await importReleased<typeof timer>('timer')),
    ...(await importReleased<typeof lives>('lives')),
    ...(await importReleased<typeof tally>('tally')),
  }
  for (const [name, create] of Object.entries(SUBJECTS)) {
    const { oursMs, peerMs, ratio } = race({
      ours: updates(() => create(current)),
      peer: updates(() => create(released)),
      check: checkSameState,
    })
    const each = (ms: number): string => `${((ms * 1e6) / OBJECTS / FRAMES).toFixed(1)} ns`
    report({
      work: `an update of a ${name} with no subscriber`,
      measured: `${each(oursMs)}, 0.1.0 ${each(peerMs)}, ${ratio.toFixed(2)} times as fast`,
      target: 'no slower, within 15%',
      met: ratio >= 1 / 1.15,
    })
  }
}
