import { type ClassicRun, OUTWARD, SCROLL_MS, TICK_MS } from '@retro/deadbolt'
import { FLOOR } from '../art/floor.js'
import { wallShades } from '../colours.js'
import type { DrawContext } from '../draw-context.js'
import type { EventLog } from '../event-log.js'
import type { ReadOnly } from '../read-only.js'
import { drawPlayers, drawRobot, drawShot, drawWarden } from './actors.js'
import { drawDoorSigns } from './captions.js'
import { drawEffect, shakeFrom } from './effects.js'
import { drawWalls } from './walls.js'

const BARS_SHUT_TICKS = 10

function drawScroll(context: DrawContext, run: ReadOnly<ClassicRun>): void {
  const { tick, stageSince, place, previousPlace, wave } = run.state
  const time = Math.min(1, ((tick - stageSince) * TICK_MS) / SCROLL_MS)
  const left = context.reducedMotion ? 0 : 1 - time * time * (3 - 2 * time)
  const back = OUTWARD[place.entry]
  const [width, height] = [back.dx * FLOOR.width, back.dy * FLOOR.height]

  context.paint.shifted(Math.round(-width * left), Math.round(-height * left), () => {
    context.paint.shifted(width, height, () => drawWalls(context, previousPlace, wallShades(wave), 1))
    drawWalls(context, place, wallShades(wave), 0)
    drawPlayers(context.paint, run)
  })
}

function drawRoom(context: DrawContext, run: ReadOnly<ClassicRun>, log: ReadOnly<EventLog>): void {
  const { paint } = context
  const { tick, stageSince, place, wave, room } = run.state
  const age = tick - stageSince
  const events = log.events.filter((past) => past.tick >= stageSince)

  paint.shifted(context.reducedMotion ? 0 : shakeFrom(events, tick), 0, () => {
    drawWalls(context, place, wallShades(wave), Math.min(1, age / BARS_SHUT_TICKS))
    drawDoorSigns(context, run)
    for (const past of events) drawEffect(context, past, tick - past.tick, !run.options.attract)
    for (const robot of room.robots) drawRobot(paint, robot, age)
    for (const shot of room.shots) drawShot(paint, shot)
    drawPlayers(paint, run)
    if (room.warden) drawWarden(paint, room.warden)
  })
}

/** The room and all that is in it, or one room giving way to the next. */
export function drawField(context: DrawContext, run: ReadOnly<ClassicRun>, log: ReadOnly<EventLog>): void {
  if (run.state.stage === 'scroll') drawScroll(context, run)
  else drawRoom(context, run, log)
}
