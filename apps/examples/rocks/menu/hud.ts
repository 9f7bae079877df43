import { animate, easeOutBack, formatTime, Spring, stopTweens } from '@retro/timer'
import { type Game, STEP_MS, TIME_LIMIT } from '../rules/game.js'
import { element, pageTweens, reveal, setText } from './element.js'

const score = pageTweens.add(new Spring({ duration: 350 }))
const banner = reveal(element('banner'))

export function drawHud({ state, multiplier }: Game, ghost: Game | undefined): void {
  score.target = state.score
  setText('score', `${Math.round(score.value)}`)
  setText('multiplier', multiplier > 1 ? `x${multiplier}` : '')
  setText('lives', '▲'.repeat(state.lives))
  setText('time', formatTime((TIME_LIMIT - state.steps) * STEP_MS))
  setText('ghost', ghost ? `GHOST ${ghost.state.score}` : '')
}

export function announce(text: string): void {
  setText('banner', text)
  stopTweens(banner)
  banner.shown = 0
  const hide = () => pageTweens.add(animate(banner, { shown: 0 }, { duration: 300, delay: 700 }))
  pageTweens.add(animate(banner, { shown: 1 }, { duration: 300, ease: easeOutBack, onDone: hide }))
}
