import { HighScores } from '@retro/highscores'
import { indexedDb } from '@retro/highscores/indexeddb'
import { Random } from '@retro/seeded-maze'
import { everyFrame, FixedStep } from '@retro/timer'
import { draw } from './draw.js'
import { Ending } from './ending.js'
import { EXTRA_LIFE_AT, Game } from './game.js'

const context = document.querySelector('canvas')?.getContext('2d') as CanvasRenderingContext2D
const seed = new URLSearchParams(location.search).get('seed')
const held = new Set<string>()

const table = await HighScores.open({
  storage: indexedDb('invaders'),
  size: 5,
  defaults: [
    { name: 'ACE', score: 2000 },
    { name: 'BOT', score: 500 },
  ],
})

let ending: Ending | undefined
let game = new Game(1, new Random(Date.now()))
game.turns.start(0) // with no lives, it goes straight to attract mode

function start(players: number): void {
  ending = undefined
  game = new Game(players, new Random(seed ?? Date.now()), (result) => {
    ending = new Ending(table, result, game.scores)
  })
  game.turns.start()
}

addEventListener('keydown', (event) => {
  if (event.key === ' ') event.preventDefault()
  held.add(event.key)
  if (ending && !ending.done) ending.press(event.key)
  else if (game.turns.over && ['1', '2'].includes(event.key)) start(Number(event.key))
})
addEventListener('keyup', ({ key }) => held.delete(key))
addEventListener('blur', () => held.clear())

function message(): string[] {
  const { turns } = game
  if (ending && !ending.done) return ending.lines
  if (turns.over) {
    const rows = table.entries.map(({ name, score }) => name.padEnd(4) + String(score).padStart(7))
    return ['HIGH SCORES', ...rows, '', `EXTRA SHIP AT ${EXTRA_LIFE_AT}`, 'PRESS 1 OR 2 PLAYERS']
  }
  if (turns.remaining(turns.current) === 0) return [`PLAYER ${turns.current + 1} IS OUT`]
  return turns.invulnerable ? [`PLAYER ${turns.current + 1}`] : []
}

function write(id: string, text: string): void {
  const element = document.getElementById(id)
  if (element && element.textContent !== text) element.textContent = text
}

function render(): void {
  draw(context, game)
  const players = game.scores.map(
    (score, player) => `P${player + 1} ${score} SHIPS ${game.turns.remaining(player)}`,
  )
  write('hud', players.join('   '))
  write('message', message().join('\n'))
}

const ticks = new FixedStep({
  onStep(dt) {
    game.step(dt, {
      move: Number(held.has('ArrowRight')) - Number(held.has('ArrowLeft')),
      fire: held.has(' '),
    })
    ending?.counter.update(dt)
  },
})

render()
everyFrame((dt) => {
  ticks.update(dt)
  render()
})
