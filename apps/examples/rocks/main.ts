import { periodAt } from '@retro/highscores'
import { Recorder } from '@retro/replay'
import { everyFrame, FixedStep, Scheduler } from '@retro/timer'
import { autoDetectRenderer } from 'pixi.js'
import { autopilot } from './autopilot.js'
import { Controls } from './controls.js'
import { drawCalendar, online, showBoard } from './menu/board.js'
import { element, pageTweens, setText } from './menu/element.js'
import { announce, drawHud } from './menu/hud.js'
import { chosenShip, closeMenu, openMenu } from './menu/menu.js'
import type { Game } from './rules/game.js'
import { rules } from './rules/rules.js'
import { bestRun, ghostAt, load, save, savedRun } from './saved.js'
import { playSound } from './sound.js'
import { Scene } from './view/scene.js'

/** In 'title', the autopilot plays behind the menu. 'ending' is the moment between the last step and the menu. */
type Screen = 'title' | 'playing' | 'paused' | 'ending'

const canvas = element<HTMLCanvasElement>('space')
const resolution = Math.min(devicePixelRatio, 2)
const renderer = await autoDetectRenderer({ canvas, resolution, antialias: true, backgroundAlpha: 0 })
const controls = new Controls(canvas)
const later = pageTweens.add(new Scheduler())

let screen: Screen
let run: Recorder<typeof rules.input, Game>
let ghost: ReturnType<typeof ghostAt>
let scene: Scene

function go(next: Screen, headline = 'Three lives, five minutes, and new rocks every day.'): void {
  screen = document.body.dataset.screen = next
  if (next === 'playing') {
    controls.clear()
    setText('sent', '')
    closeMenu()
  } else if (next !== 'ending') {
    openMenu(headline, next === 'paused')
    showBoard()
  }
}

function watch(next: typeof run): void {
  run = next
  ghost = ghostAt(run.replay().seed, run.steps)
  scene?.destroy({ children: true, context: true })
  scene = new Scene(run.game, ghost?.game)
}

const watchDemo = () => watch(new Recorder(rules, { seed: Date.now(), options: chosenShip() }))

function play(): void {
  const seed = `daily-${periodAt('day').number}`
  watch(new Recorder(rules, { seed, player: online.player, options: chosenShip() }))
  go('playing')
}

function pause(): void {
  if (screen !== 'playing') return
  save('run', run.replay())
  go('paused', `Paused at ${run.game.state.score} points.`)
}

function finish(score: number): void {
  const replay = run.replay()
  const best = bestRun(replay.seed)?.result
  const tie = score === best?.score && run.game.state.scoredAt < Number(best.tieBreak)
  const isBest = !best || score > best.score || tie
  if (isBest) for (const key of ['best', 'unsent'] as const) save(key, replay)
  save('days', [...new Set(load('days')).add(periodAt('day').number)])
  save('run', undefined)
  go('ending')
  announce(run.game.state.lives > 0 ? 'TIME UP' : 'GAME OVER')
  later.after(1400, () => {
    watchDemo()
    go(
      'title',
      isBest
        ? `${score} points: your best today. Now race its ghost!`
        : `${score} points. Your best today is ${best.score}.`,
    )
  })
}

function step(): void {
  const { game } = run
  if (screen === 'title') {
    for (const happening of run.step(autopilot(game.state))) scene.show(happening)
    if (game.result) watchDemo()
  } else if (screen === 'playing') {
    ghost?.step()
    for (const happening of run.step(controls.read(game.state.pilot.heading, (at) => scene.headingTo(at)))) {
      scene.show(happening)
      if (element<HTMLInputElement>('sound').checked) playSound(happening)
      if (happening.type === 'wave') announce(`WAVE ${game.state.wave}`)
    }
    if (game.result) finish(game.result.score)
    else if (run.steps % 120 === 0) save('run', run.replay())
  }
}

element('play').onclick = play
element('continue').onclick = () => go('playing')
element('pause').onclick = pause
element('ships').onchange = () => screen === 'title' && watchDemo()
for (const type of ['blur', 'pagehide']) addEventListener(type, pause)
addEventListener('keydown', ({ code, repeat }) => {
  if (code !== 'Escape' || repeat) return
  if (screen === 'paused') go('playing')
  else pause()
})

const resumed = savedRun()
if (resumed) {
  watch(resumed)
  go('paused', `Your run is waiting, at ${resumed.game.state.score} points.`)
} else {
  watchDemo()
  go('title')
}

const steps = new FixedStep({ onStep: step })
everyFrame((dt) => {
  steps.update(dt)
  pageTweens.update(dt)
  drawHud(run.game, ghost?.game)
  if (screen !== 'playing') drawCalendar()
  if (renderer.screen.width !== innerWidth || renderer.screen.height !== innerHeight)
    renderer.resize(innerWidth, innerHeight)
  scene.fit(innerWidth, innerHeight)
  scene.draw(dt, screen === 'playing' || screen === 'title' ? 1 - steps.alpha : 0)
  renderer.render(scene)
})
