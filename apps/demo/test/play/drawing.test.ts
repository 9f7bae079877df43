import { ClassicRun, HeistRun, Pilot, QUIT, UPGRADE_IDS } from '@retro/rules'
import { Random } from '@retro/seeded-maze'
import { beforeAll, describe, expect, test } from 'vitest'
import { ALL_PICTURES } from '../../src/art/all.js'
import { FIREBALLS } from '../../src/art/blasts.js'
import { Picture, picture } from '../../src/art/picture.js'
import { HEIST_ROBOT_ART } from '../../src/art/robots/heist.js'
import { RAYS } from '../../src/art/upgrades.js'
import { drawField } from '../../src/play/draw-field.js'
import { drawRun } from '../../src/play/draw-run.js'
import { drawEffects, effectsShowing } from '../../src/play/field/effects.js'
import { drawLabels, labelsOf } from '../../src/play/field/labels.js'
import { HEIST_EFFECTS } from '../../src/play/heist/effects.js'
import { drawTriumph } from '../../src/render/backdrops.js'
import { SCREEN } from '../../src/render/dimensions.js'
import { EventLog } from '../../src/render/event-log.js'
import { MAX_STAMPS, Painter } from '../../src/render/painter.js'

const GLYPH = new Picture(8, 8)
const paint = new Painter(new Map([['?', GLYPH]]))
const CALM = { reducedMotion: true, reducedFlashing: true }

function stampsOf(run, log, settings = {}, draw = drawRun) {
  const context = {
    paint,
    ticks: run.state.tick,
    device: 'keyboard',
    layout: 'desk',
    highScore: 0,
    ...settings,
  }
  paint.frame(() => draw(context, run, log))
  return paint.stamps.slice(0, paint.count).map((stamp) => ({ ...stamp }))
}

/** How much of the picture the stamps make nearly white, and how much light they give. 1 is a white screen. */
function lightOf(stamps) {
  const channel = (colour, shift) => ((colour >>> shift) & 255) / 255
  let [white, lit] = [0, 0]
  for (const { picture, width, height, colour, opacity } of stamps) {
    const share = Math.abs(width * height) / picture.pixels.length / (SCREEN.width * SCREEN.height)
    for (const pixel of picture.pixels) {
      const alpha = (channel(pixel, 24) * opacity) / 255
      const [red, green, blue] = [16, 8, 0].map(
        (shift) => channel(pixel, shift) * channel(colour, shift) * alpha,
      )
      lit += (share * (red + green + blue)) / 3
      if (Math.min(red, green, blue) > 0.75) white += share
    }
  }
  return { white, lit }
}

/** The pilots play until `isEnough`, and then give up, so that the end is drawn too. */
function play(run, isEnough, look) {
  const log = new EventLog()
  const pilots = run.scores.map((_, player) => new Pilot(player))
  while (run.state.stage !== 'done') {
    const quits = !run.state.over && isEnough(run.state)
    log.add(run.step(pilots.map((pilot) => (quits ? QUIT : pilot.next(run)))), run.state.tick)
    look(run, log)
  }
}

const heist = (floor, players = 1) =>
  new HeistRun({ seed: 'drawing', players, continued: { floor, upgrades: UPGRADE_IDS } })
const place = ({ x, y, width, height }) => `${Math.round(x + width / 2)} ${Math.round(y + height / 2)}`

test.each([
  ['the offices', () => heist(1)],
  ['the server hall', () => heist(2, 2)],
  ['the tunnels', () => heist(3)],
  ['the archive and the boss', () => heist(4, 2)],
  ['Classic', () => new ClassicRun({ seed: 'drawing', players: 2 })],
])(
  'every stage of %s is drawn from the atlas, within the budget of stamps',
  (_, start) => {
    const run = start()
    const { wave } = run.state
    const stages = new Set()
    let [most, strays] = [0, 0]
    play(
      run,
      (state) => state.wave > wave,
      (_, log) => {
        if (run.state.tick % 7 > 0) return
        const stamps = stampsOf(run, log)
        stages.add(run.state.stage)
        most = Math.max(most, stamps.length)
        strays += stamps.filter((stamp) => stamp.picture !== GLYPH && !ALL_PICTURES.has(stamp.picture)).length
      },
    )
    expect([...stages]).toEqual(expect.arrayContaining(['lock', 'tally']))
    expect(strays).toBe(0)
    expect(most).toBeLessThan(MAX_STAMPS / 2)
  },
  60_000,
)

test('a frame depends only on the run and its events, whatever was drawn before', () => {
  const moments = []
  play(
    heist(4),
    ({ wave }) => wave > 4,
    (run, log) => {
      if (run.state.tick % 150 === 20)
        moments.push({
          snapshot: run.snapshot(),
          events: [...log.events],
          stamps: stampsOf(run, log).map(place),
        })
    },
  )
  const run = heist(4)
  for (const { snapshot, events, stamps } of moments.reverse()) {
    run.restore(snapshot)
    expect(stampsOf(run, { events }).map(place)).toEqual(stamps)
  }
}, 60_000)

test('floating points never overlap, and a heap of kills shows their sum', () => {
  const kill = (x, y, points, tick) => {
    const event = {
      type: 'robot-killed',
      kind: 'drone',
      by: 0,
      multiplier: 1,
      points,
      at: { x: x * 16, y: y * 16 },
    }
    return { event, type: event.type, tick }
  }
  const labels = (events, now) =>
    labelsOf(effectsShowing(HEIST_EFFECTS, { events }, now)).map(({ says }) => says)
  const heap = [kill(50, 50, 100, 0), kill(150, 50, 30, 0), kill(56, 44, 200, 10), kill(48, 52, 900, 60)]
  expect(labels(heap.slice(0, 3), 20)).toEqual([30, 300])
  expect(labels(heap, 70)).toEqual([1200])

  const random = new Random('labels')
  const events = Array.from({ length: 200 }, (_, index) =>
    kill(40 + random.int(160), 40 + random.int(120), 30 + random.int(500), index * 3),
  )
  for (let now = 0; now < 600; now += 5) {
    const showing = effectsShowing(HEIST_EFFECTS, { events: events.filter(({ tick }) => tick <= now) }, now)
    const stamps = stampsOf({ state: { tick: now } }, showing, {}, (context) => drawLabels(context, showing))
    // The letters of one label share only their outlines.
    const covers = (a, b) =>
      a.x + 2 < b.x + b.width && b.x + 2 < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height
    expect(stamps.filter((a) => stamps.some((b) => a !== b && covers(a, b)))).toEqual([])
  }
})

test('a tap on a card chooses it', () => {
  const run = heist(1)
  const taps = []
  play(
    run,
    () => taps.length > 0,
    (_, log) => {
      if (!run.state.offer || taps.length > 0) return
      stampsOf(run, log)
      taps.push(...[20, 128, 236].map((x) => paint.pressAt({ x, y: 100 }).code))
    },
  )
  expect(taps).toEqual(['Digit1', 'Digit2', 'Digit3'])
})

describe('reduced motion and flashing', () => {
  /** Moments of play, each with nothing in the log. */
  const moments = []
  beforeAll(() => {
    for (const floor of [1, 2, 3, 4])
      play(
        heist(floor),
        ({ wave }) => wave > floor,
        ({ state, mode }) => {
          if (state.stage === 'floor' && state.tick % 200 === 0)
            moments.push({ mode, state: structuredClone(state) })
        },
      )
  }, 60_000)

  /** The field so many ticks on, if the rules stood still. */
  const later = ({ mode, state }, ticks, settings, events = []) =>
    stampsOf({ mode, state: { ...state, tick: state.tick + 1000 + ticks } }, { events }, settings, drawField)

  function eventOf(type, at) {
    return {
      type,
      at,
      from: at,
      heading: { dx: 1, dy: 0 },
      player: 0,
      by: 0,
      points: 50,
      multiplier: 1,
      cause: 'barrel',
      key: 'red-key',
      kind: type === 'picked-up' ? 'gem' : 'drone',
    }
  }

  function framesOfEffect(type, settings) {
    const [moment] = moments
    const { x, y } = moment.state.players[0]
    const event = eventOf(type, { x: x + 512, y })
    return Array.from({ length: 40 }, (_, age) =>
      later(moment, age, settings, [{ event, type, tick: moment.state.tick + 1000 }]),
    )
  }

  const fire = new Set(Object.values(FIREBALLS).flat(2))
  /** How many pictures are ever somewhere that they were not when they first showed. */
  function moves(frames) {
    const places = frames.map((stamps) => stamps.filter((stamp) => !fire.has(stamp.picture)).map(place))
    return new Set(places.flat()).size - Math.max(...places.map((frame) => new Set(frame).size))
  }

  /** The shares of the picture that an effect turns white, and lights up, each at its worst moment. */
  function glareOf(type, settings) {
    const log = { events: [{ event: eventOf(type, { x: 128 * 16, y: 100 * 16 }), type, tick: 0 }] }
    const frames = Array.from({ length: 40 }, (_, tick) =>
      lightOf(
        stampsOf({ state: { tick } }, log, settings, (context) => {
          for (const layer of ['under', 'over', 'screen'])
            drawEffects(context, effectsShowing(HEIST_EFFECTS, log, tick), layer)
        }),
      ),
    )
    return {
      white: Math.max(...frames.map(({ white }) => white)),
      lit: Math.max(...frames.map(({ lit }) => lit)),
    }
  }

  const flashes = ({ white, lit }) => white > 0.02 || lit > 0.05

  test('nothing sways, blinks or pulses by itself', () => {
    const look = (stamps) => stamps.map((stamp) => `${place(stamp)} ${stamp.colour} ${stamp.opacity}`).join()
    const restless = (settings) =>
      moments
        .filter(({ state }) => state.boss?.pose !== 'dying' && state.boss?.pose !== 'changing')
        .filter((moment) =>
          [3, 17, 40].some(
            (ticks) => look(later(moment, ticks, settings)) !== look(later(moment, 0, settings)),
          ),
        )
    expect(restless({}).length).toBeGreaterThan(moments.length / 2)
    expect(restless(CALM)).toHaveLength(0)
  })

  test.each(Object.keys(HEIST_EFFECTS))('%s neither shakes, flies nor flashes', (type) => {
    expect(moves(framesOfEffect(type, CALM))).toBe(0)
    expect(flashes(glareOf(type, CALM))).toBe(false)
  })

  test.each(['robot-killed', 'blast', 'player-died', 'boss-burst'])('%s loses most of its white', (type) => {
    expect(glareOf(type, { reducedFlashing: true }).white).toBeLessThan(glareOf(type, {}).white / 3)
  })

  test('each setting works without the other', () => {
    const [still, steady] = [{ reducedMotion: true }, { reducedFlashing: true }].map((settings) =>
      framesOfEffect('player-died', settings),
    )
    expect(new Set(still.map(([tile]) => place(tile))).size).toBe(1)
    expect(flashes(glareOf('player-died', { reducedMotion: true }))).toBe(true)
    expect(new Set(steady.map(([tile]) => place(tile))).size).toBeGreaterThan(1)
    expect(flashes(glareOf('player-died', { reducedFlashing: true }))).toBe(false)
  })
})

test('a drawing with a ragged row is refused', () => {
  expect(() => picture('### ## ###')).toThrow('row 2')
})

test('the tally shows every kind from its first tick, and cards are dealt no higher than they rest', () => {
  const tops = []
  let [kinds, shown] = [[], []]
  play(
    heist(1),
    ({ wave }) => wave > 1,
    (run, log) => {
      const { offer, over } = run.state
      if (run.tally && !over && kinds.length === 0) {
        const pictures = stampsOf(run, log).map((stamp) => stamp.picture)
        kinds = run.tally.result.rows.map(({ type }) => type)
        shown = kinds.filter((kind) => HEIST_ROBOT_ART[kind].poses.some((pose) => pictures.includes(pose)))
      }
      if (offer?.taken !== null || tops.length > 0) return
      for (let age = 0; age < 60; age++) {
        const state = { ...run.state, tick: run.state.stageSince + age }
        const cards = stampsOf({ mode: run.mode, state }, log).filter((stamp) => stamp.picture === RAYS)
        tops.push(Math.min(...cards.map(({ y }) => y)))
      }
    },
  )
  expect(kinds.length).toBeGreaterThan(1)
  expect(shown).toEqual(kinds)
  expect(tops[0]).toBeGreaterThan(tops.at(-1))
  expect(Math.min(...tops)).toBe(tops.at(-1))
})

test("a high score's scene moves, unless the player prefers it still", () => {
  const scene = (ticks, settings) =>
    stampsOf({ state: { tick: ticks } }, null, settings, (context) => drawTriumph(context, 0, ticks))
  expect(scene(20)).not.toEqual(scene(60))
  expect(scene(20, CALM)).toEqual(scene(60, CALM))
})
