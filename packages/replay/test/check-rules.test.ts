import { expect, test } from 'vitest'
import { checkRules, cos, pow } from '../src/index.js'
import stored from './fixtures/replay-v1.json'
import { rulesOf, SavedWalk, savedWalk, Walk, walk } from './games.js'

const QUICK = { runs: 2 }

/** Rules whose game also does this in each step, before the step itself. */
const doing = (action, Base = SavedWalk) =>
  rulesOf(
    (setup) =>
      new (class extends Base {
        step(input) {
          action(this, input)
          return super.step(input)
        }
      })(setup),
  )

test('sound rules pass, with or without snapshots, and with circular state', () => {
  const circular = doing(
    (game) => Object.assign(game, { self: [game], at: new Date(0), turn: cos(pow(2, 0.3)) }),
    Walk,
  )
  for (const rules of [walk, savedWalk, circular])
    expect(checkRules(rules, { replays: [stored] })).toBeUndefined()
})

test.each([
  ['Math.random', () => Math.random()],
  ['Math.sin', () => Math.sin(1)],
  ['Math.hypot', () => Math.hypot(1, 2)],
  ['Date.now', () => Date.now()],
  ['new Date', () => new Date()],
  ['performance.now', () => performance.now()],
  ['crypto.randomUUID', () => crypto.randomUUID()],
])(
  'a call of %s is named with its step, even if the game catches, and the globals are left as they were',
  (name, call) => {
    const globals = () =>
      [Math, Date, performance, crypto].map((owner) => [owner, Object.getOwnPropertyDescriptors(owner)])
    const before = globals()
    const rules = doing((game) => {
      try {
        if (game.state.steps === 41) call()
      } catch {}
    })
    expect(() => checkRules(rules, QUICK)).toThrow(
      `At step 42 of the seed "check-0", the rules "walk 1" called ${name}: `,
    )
    expect(globals()).toEqual(before)
    expect(Date).toBe(before[1][0])
  },
)

test.each([SavedWalk, Walk])('state that is kept between games is found in %o', (Base) => {
  let shots = 0
  const rules = doing(
    (game) => game.state.steps === 20 && Object.assign(game.state, { score: shots++ }),
    Base,
  )
  expect(() => checkRules(rules, QUICK)).toThrow(/^At step 21 .* keep state between games/)
})

test('state that each start resets, but two games share, is found', () => {
  let turns = 0
  const counting = doing((game) => Object.assign(game.state, { score: turns++ }))
  const rules = rulesOf((setup) => {
    turns = 0
    return counting.start(setup)
  })
  expect(() => checkRules(rules, QUICK)).toThrow(/^At step 2 .* the two share state/)
})

test('what a snapshot leaves out is found, by the first field that then differs', () => {
  const reloading = doing((game, { fire }) => {
    game.heat = (game.heat ?? 0) + Number(fire)
    game.state.gun = { jammed: [false, game.heat > 9] }
  })
  expect(() => checkRules(reloading, QUICK)).toThrow(
    /leave something out of their snapshot.* first in snapshot\.gun\.jammed\[1\]\.$/,
  )
})

test('a result that restore does not clear is found', () => {
  class Sticky extends SavedWalk {
    get result() {
      this.ending ??= super.result
      return this.ending
    }
  }
  expect(() =>
    checkRules(
      rulesOf((setup) => new Sticky(setup)),
      QUICK,
    ),
  ).toThrow(/once put back, first in result\.$/)
})

test('a snapshot that shares a list with the game is found', () => {
  const rules = doing((game, { aim }) => {
    game.state.trail ??= []
    game.state.trail.push(aim)
  })
  expect(() => checkRules(rules, QUICK)).toThrow(
    /share part of their snapshot .* first in snapshot\.trail\[\d+\]/,
  )
})

test('replays reach what random inputs do not, and must earn their results', () => {
  const late = doing((game) => game.state.steps === 110 && Math.random())
  checkRules(late, QUICK)
  expect(() => checkRules(late, { runs: 0, replays: [stored] })).toThrow(/^At step 111 of replays\[0\]/)
  expect(() => checkRules(late, { options: { length: 500 } })).toThrow('Math.random')
  expect(() => checkRules(walk, { replays: [{ ...stored, seed: 'dog' }] })).toThrow(
    /replays\[0\].* claims a score of/,
  )
})

test('a crash, and a score that is no number, are named with their step', () => {
  const crashing = doing((game) => game.state.steps === 4 && game.missing.field)
  expect(() => checkRules(crashing, QUICK)).toThrow(/^At step 5 .* failed: TypeError/)
  const lost = doing((game) => Object.assign(game.state, { score: Number.NaN }))
  expect(() => checkRules(lost, QUICK)).toThrow('result.score must be a finite number')
})
