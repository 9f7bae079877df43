import { type ClassicRun, FIELD, OUTWARD, SCROLL_MS, TICK_MS } from '@retro/rules'
import { easeInOutQuad } from '@retro/timer'
import { wallShades } from '../../art/colours.js'
import type { DrawContext } from '../../render/draw-context.js'
import type { EventLog } from '../../render/event-log.js'
import { arrival } from '../../render/motion.js'
import type { ReadOnly } from '../../render/read-only.js'
import { drawEffects, effectsShowing, shakeFrom } from '../field/effects.js'
import { drawLabels } from '../field/labels.js'
import { drawPlayers, drawRobot, drawShot, drawWarden } from './actors.js'
import { drawDoorSigns } from './captions.js'
import { CLASSIC_EFFECTS } from './effects.js'
import { drawWalls } from './walls.js'

const BARS_SHUT_TICKS = 10

function drawScroll(context: DrawContext, run: ReadOnly<ClassicRun>): void {
  const { tick, stageSince, place, previousPlace, wave } = run.state
  const left = 1 - arrival(context, tick - stageSince, SCROLL_MS / TICK_MS, easeInOutQuad)
  const back = OUTWARD[place.entry]
  const [width, height] = [back.dx * FIELD.width, back.dy * FIELD.height]

  context.paint.shifted(Math.round(-width * left), Math.round(-height * left), () => {
    context.paint.shifted(width, height, () => drawWalls(context, previousPlace, wallShades(wave), 1))
    drawWalls(context, place, wallShades(wave), 0)
    drawPlayers(context, run)
  })
}

function drawRoom(context: DrawContext, run: ReadOnly<ClassicRun>, log: ReadOnly<EventLog>): void {
  const { paint } = context
  const { tick, stageSince, place, wave, room } = run.state
  const age = tick - stageSince
  const effects = effectsShowing(CLASSIC_EFFECTS, log, tick)

  paint.shifted(...shakeFrom(context, effects), () => {
    drawWalls(context, place, wallShades(wave), Math.min(1, age / BARS_SHUT_TICKS))
    drawEffects(context, effects, 'under')
    drawDoorSigns(context, run)
    for (const robot of room.robots) drawRobot(paint, robot, age)
    drawPlayers(context, run)
    drawEffects(context, effects, 'over')
    // The demo earns nothing.
    if (!run.options.attract) drawLabels(context, effects)
    for (const shot of room.shots) drawShot(paint, shot)
    if (room.warden) drawWarden(paint, room.warden)
  })
  drawEffects(context, effects, 'screen')
}

/** The room and all that is in it, or one room giving way to the next. */
export function drawClassicField(
  context: DrawContext,
  run: ReadOnly<ClassicRun>,
  log: ReadOnly<EventLog>,
): void {
  if (run.state.stage === 'scroll') drawScroll(context, run)
  else drawRoom(context, run, log)
}
