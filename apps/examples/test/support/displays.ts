// One React and one Vue display of every class that has `subscribe`, bound as the READMEs say.
import { HighScores, InitialsPicker, memory } from '@retro/highscores'
import { LifeManager, SharedLives, Turns } from '@retro/lives'
import { Combo, SheetCounter, scoreSheet, Tally, TallyCounter } from '@retro/tally'
import { Cooldown, Countdown, FixedStep, Scheduler, Stopwatch, TimeGroup, Timeline, wait } from '@retro/timer'
import { createElement, StrictMode, useSyncExternalStore } from 'react'
import { createRoot } from 'react-dom/client'
import { createApp, h, onScopeDispose, reactive, ref, triggerRef } from 'vue'

const tally = new Tally({ types: [{ id: 'bat', points: 10 }] })
tally.record(0, 'bat', { count: 2 })

export const game = {
  clock: new Countdown({ duration: 30_000 }),
  watch: new Stopwatch(),
  gun: new Cooldown({ duration: 100 }),
  scene: new Timeline({ steps: [wait(100)] }),
  lives: new LifeManager({ invulnerableFor: 500 }),
  turns: new Turns(),
  team: new SharedLives(),
  combo: new Combo({ points: [5] }),
  counter: new TallyCounter(tally.result()),
  sheet: new SheetCounter(scoreSheet({ lines: [{ id: 'time', value: 2, each: 50 }] })),
}

const readings = {
  seconds: ['clock', (clock) => clock.seconds],
  state: ['clock', (clock) => clock.state],
  laps: ['watch', (watch) => watch.laps],
  ready: ['gun', (gun) => gun.ready],
  done: ['scene', (scene) => scene.done],
  shield: ['lives', (lives) => lives.invulnerable],
  current: ['turns', (turns) => turns.current],
  pool: ['team', (team) => team.remaining],
  hits: ['combo', (combo) => combo.hits],
  rows: ['counter', (counter) => counter.rows],
  lines: ['sheet', (sheet) => sheet.lines],
  scores: ['table', (table) => table.entries],
}

function ReactReading({ id, source, read }) {
  const value = useSyncExternalStore(source.subscribe, () => read(source))
  return createElement('p', { id: `react-${id}` }, JSON.stringify(value))
}

const VueReading = {
  props: ['id', 'source', 'read'],
  setup({ id, source, read }) {
    const held = ref(source)
    onScopeDispose(held.value.subscribe(() => triggerRef(held)))
    return () => h('p', { id: `vue-${id}` }, JSON.stringify(read(held.value)))
  },
}

export async function mount() {
  game.table = await HighScores.open({ storage: memory() })
  const all = Object.entries(readings).map(([id, [name, read]]) => ({
    key: id,
    id,
    source: game[name],
    read,
  }))
  const newRoot = () => document.documentElement.appendChild(document.createElement('div'))
  createRoot(newRoot()).render(
    createElement(
      StrictMode,
      {},
      all.map((props) => createElement(ReactReading, props)),
    ),
  )
  createApp(() => all.map((props) => h(VueReading, props))).mount(newRoot())
}

/** Uses the classes that have no `subscribe` from inside Vue's proxies. */
export function useThroughVue() {
  const picker = ref(new InitialsPicker())
  const held = reactive({
    tally,
    later: new Scheduler(),
    steps: new FixedStep({ hz: 10 }),
    group: new TimeGroup(),
  })
  picker.value.type('a')
  held.group.add(held.later)
  held.group.add(held.steps)
  held.group.update(25)
  return [picker.value.value, held.tally.result().points[0], held.later.now, held.steps.alpha]
}
