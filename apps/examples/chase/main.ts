import type { Side } from '@retro/seeded-maze'
import { everyFrame, FixedStep } from '@retro/timer'
import { ARROWS, canvas, context, pointOn, seedFor, write } from '../canvas-page.js'
import { draw, pixelOf } from './draw.js'
import { Game } from './game.js'

const MESSAGES = {
  ready: 'READY',
  playing: '',
  won: 'ALL CLEAR\nSPACE OR TAP FOR MORE',
  lost: 'GAME OVER\nSPACE OR TAP FOR MORE',
}

let round = 1
let game = new Game(seedFor(round))
const isOver = (): boolean => game.state === 'won' || game.state === 'lost'

addEventListener('keydown', (event) => {
  const side = ARROWS[event.key]
  if (side || event.key === ' ') event.preventDefault()
  if (side) game.steer(side)
  else if (event.key === ' ' && isOver()) game = new Game(seedFor(++round))
})
canvas.parentElement?.addEventListener('pointerdown', (event) => {
  const [to, from] = [pointOn(event), pixelOf(game.player)]
  const across: Side = to.x > from.x ? 'east' : 'west'
  const down: Side = to.y > from.y ? 'south' : 'north'
  if (isOver()) game = new Game(seedFor(++round))
  else game.steer(Math.abs(to.x - from.x) > Math.abs(to.y - from.y) ? across : down)
})

const ticks = new FixedStep({ onStep: () => game.tick() })
function render(): void {
  draw(context, game)
  write('hud', `SCORE ${game.score}   LIVES ${game.lives}`)
  write('message', MESSAGES[game.state])
}
render()
everyFrame((dt) => {
  ticks.update(dt)
  render()
})
