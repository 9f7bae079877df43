import { type ClassicRun, OUTWARD, SCROLL_MS, TICK_MS } from '@retro/deadbolt'
import type { Feed } from '../../flow/feed.js'
import { FLOOR } from '../art/floor.js'
import { wallShades } from '../colours.js'
import type { Look } from '../look.js'
import type { ReadOnly } from '../read-only.js'
import { drawPlayers, drawRobot, drawShot, drawWarden } from './actors.js'
import { drawDoorSigns } from './captions.js'
import { drawEffect, shakeFrom } from './effects.js'
import { drawWalls } from './walls.js'

const BARS_SHUT_TICKS = 10

function drawScroll(look: Look, run: ReadOnly<ClassicRun>): void {
  const { tick, stageSince, place, previousPlace, wave } = run.state
  const time = Math.min(1, ((tick - stageSince) * TICK_MS) / SCROLL_MS)
  const left = look.reducedMotion ? 0 : 1 - time * time * (3 - 2 * time)
  const back = OUTWARD[place.entry]
  const [width, height] = [back.dx * FLOOR.width, back.dy * FLOOR.height]

  look.paint.shifted(Math.round(-width * left), Math.round(-height * left), () => {
    look.paint.shifted(width, height, () => drawWalls(look, previousPlace, wallShades(wave), 1))
    drawWalls(look, place, wallShades(wave), 0)
    drawPlayers(look.paint, run)
  })
}

function drawRoom(look: Look, run: ReadOnly<ClassicRun>, feed: ReadOnly<Feed>): void {
  const { paint } = look
  const { tick, stageSince, place, wave, room } = run.state
  const age = tick - stageSince
  const events = feed.recent.filter((past) => past.tick >= stageSince)

  paint.shifted(look.reducedMotion ? 0 : shakeFrom(events, tick), 0, () => {
    drawWalls(look, place, wallShades(wave), Math.min(1, age / BARS_SHUT_TICKS))
    drawDoorSigns(look, run)
    for (const past of events) drawEffect(look, past, tick - past.tick, !run.options.attract)
    for (const robot of room.robots) drawRobot(paint, robot, age)
    for (const shot of room.shots) drawShot(paint, shot)
    drawPlayers(paint, run)
    if (room.warden) drawWarden(paint, room.warden)
  })
}

/** The room and all that is in it, or one room giving way to the next. */
export function drawField(look: Look, run: ReadOnly<ClassicRun>, feed: ReadOnly<Feed>): void {
  if (run.state.stage === 'scroll') drawScroll(look, run)
  else drawRoom(look, run, feed)
}
