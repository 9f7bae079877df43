import fc from 'fast-check'
import { AWKWARD_DATA, AWKWARD_IDS, AWKWARD_NAMES, AWKWARD_SCORES } from './awkward.js'

export const HOUR = 3_600_000
export const START = Date.parse('2026-12-28T12:00Z')
const DAY = 24 * HOUR
export const KINDS = ['all', 'day', 'week', 'month', 'season']

/** What can go wrong round a board. Each history has some of these, so that one does not hide another. */
export const HAZARDS = [
  'clocks ahead',
  'clocks behind',
  'other options',
  'reads by ago',
  'reused ids',
  'removals',
  'renames',
  'slow checks',
  'queued scores',
  'repeats',
  'moves',
]

const oneOf = (list) => fc.constantFrom(...list)
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 })
const step = (weight, method, ...values) => ({ weight, arbitrary: fc.tuple(fc.constant(method), ...values) })

function turnsFor(has, servers, players) {
  const weightIf = (hazard, weight) => (has(hazard) ? weight : 0)
  const player = oneOf(players)
  const name = oneOf(AWKWARD_NAMES)
  const fewIds = oneOf(['a', 'a\t', 'a\0', '__proto__'])
  const id = has('reused ids') ? fewIds : fc.noBias(fc.noShrink(fc.uuid()))
  const small = fc.integer({ min: -1, max: 3 })
  const anyDouble = fc.double({ noNaN: true, noDefaultInfinity: true })
  const score = fc.oneof(small, small, oneOf(AWKWARD_SCORES), anyDouble)
  const near = fc.integer({ min: -200, max: 200 }).map((hours) => START + hours * HOUR + 0.5)
  const at = maybe(has('other options') ? fc.oneof(near, near, fc.constant(START - 100 * DAY)) : near)
  const json = maybe(oneOf(AWKWARD_DATA))
  const entry = { player, name, score, tieBreak: score, details: json, at, id: maybe(id), data: json }

  function callsOn({ periods }) {
    const where = fc
      .record({ period: maybe(oneOf(periods)), at, ago: maybe(fc.nat(2)) })
      .map(({ ago, ...rest }) => (has('reads by ago') ? { ago, ...rest } : rest))
    const whereWith = (more) => fc.tuple(where, fc.record(more)).map(([a, b]) => ({ ...a, ...b }))
    return fc.oneof(
      step(40, 'submit', fc.record(entry)),
      step(5, 'top', whereWith({ offset: fc.nat(4), limit: fc.integer({ min: 1, max: 5 }) })),
      step(5, 'around', player, whereWith({ distance: fc.nat(3) })),
      step(4, 'among', fc.array(player), where),
      step(5, 'get', player, where),
      step(4, 'rankOf', score, whereWith({ tieBreak: maybe(score) })),
      step(2, 'recall', player, fewIds),
      step(weightIf('renames', 6), 'rename', player, name),
      step(weightIf('removals', 5), 'remove', player),
      step(weightIf('removals', 4), 'remove', player, where),
      step(1, 'clear'),
    )
  }

  const sent = (more) =>
    fc.record({ ...entry, id: has('repeats') ? id : entry.id }).map((it) => ({ ...it, ...more }))
  const requests = fc.oneof(
    step(2, 'send', sent({})),
    step(weightIf('queued scores', 2), 'send', sent({ isQueued: true })),
    step(weightIf('slow checks', 3), 'start', sent({})),
    step(weightIf('slow checks', 3), 'finish'),
    step(weightIf('repeats', 3), 'repeat', fc.nat(20)),
  )
  const jumps = [
    0,
    0,
    0,
    has('clocks ahead') ? 365 : 0,
    has('clocks ahead') ? 40 : 0,
    has('clocks behind') ? -365 : 0,
  ]
  // Ten turns span under seven days, within which every id must be remembered.
  const turns = servers.map((options, server) =>
    fc.record({
      server: fc.constant(server),
      hours: fc.nat(16),
      jump: oneOf(jumps.map((days) => days * DAY)),
      isMoved: oneOf([false, false, has('moves')]),
      calls: fc.array(callsOn(options), { maxLength: 24, size: 'max' }),
      requests: fc.array(requests, { maxLength: 4 }),
    }),
  )
  return fc.array(fc.oneof(...turns), { minLength: 4, maxLength: 10 })
}

const ownOptions = fc.record({
  ties: oneOf(['first', 'shared']),
  periods: fc.shuffledSubarray(KINDS, { minLength: 1 }),
  history: oneOf([undefined, undefined, 0, 1, 2, 365]),
})

const storedRules = fc
  .record({
    order: oneOf(['highest', 'lowest']),
    keep: oneOf(['best', 'latest', 'sum']),
    tieBreak: oneOf([undefined, 'lowest', 'highest']),
    dayStartsAt: oneOf([undefined, 4, 23]),
    season: fc.record({ firstDay: oneOf(['2026-12-30', '2020-02-29']), days: oneOf([1, 3, 28]) }),
  })
  .map((rules) => (rules.keep === 'sum' ? { ...rules, tieBreak: undefined } : rules))

/** Three servers take turns. In each, one makes many calls at once, and then answers a few requests in turn. */
export const historiesWith = (someHazards) =>
  fc
    .record({
      hazards: someHazards,
      rules: storedRules,
      options: fc.tuple(ownOptions, ownOptions, ownOptions),
      players: fc.shuffledSubarray(AWKWARD_IDS, { minLength: 5, maxLength: 5 }),
    })
    .chain(({ hazards, rules, options, players }) => {
      const has = (hazard) => hazards.includes(hazard)
      const servers = options.map((own) => ({
        ...rules,
        ...(has('other options') ? own : { ...options[0], history: undefined }),
      }))
      return fc.record({ servers: fc.constant(servers), turns: turnsFor(has, servers, players) })
    })
