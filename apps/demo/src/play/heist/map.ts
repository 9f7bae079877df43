import { FIELD, type HeistState, type Point, SIGHT, TILE, TILE_PIXELS, TILE_SIZE } from '@retro/rules'
import { POINTER, WARDEN_BADGE } from '../../art/badges.js'
import { pointing } from '../../art/brush.js'
import { GHOST_SHADES, INK, PLAYER_SHADES } from '../../art/colours.js'
import { ICONS } from '../../art/icons.js'
import { LOOT_ART } from '../../art/loot.js'
import type { Picture } from '../../art/picture.js'
import { GHOST_ART, THIEF_ART } from '../../art/thief.js'
import { tilesetOf } from '../../art/tiles/index.js'
import type { DrawContext } from '../../render/draw-context.js'
import { sway, through, toPixel } from '../../render/motion.js'
import type { Area } from '../../render/painter.js'
import type { ReadOnly } from '../../render/read-only.js'
import type { Chart } from '../../shell/beside.js'
import { onScreen } from './scene.js'

/** A pixel for each tile. A larger floor scrolls in it. */
const LARGEST = { width: 44, height: 32 }
const POINTER_ORBIT = 21
const WARNING_INSET = 17

type State = ReadOnly<HeistState>

/** The map fades as anything that matters comes near it. */
function opacity({ camera, players, robots, shots, pickups, warden }: State, map: Area): number {
  let nearest = Infinity
  for (const things of [players, robots, shots, pickups, warden ? [warden] : []]) {
    for (const thing of things) {
      const x = toPixel(thing.x - camera.x)
      const y = toPixel(thing.y - camera.y)
      if (x < FIELD.width && y > 0) nearest = Math.min(nearest, Math.max(map.x - x, y - map.y - map.height))
    }
  }
  return 0.3 + 0.7 * through(nearest, 20)
}

function isKnownGround({ sight, data }: State['floor'], index: number): boolean {
  return sight[index] !== SIGHT.unseen && data[index] !== TILE.wall
}

/** The whole floor, for the panel beside the picture. */
export function chartOf({ floor, guide, warden, players }: State, ghost?: Readonly<Point>): Chart {
  const mark = ({ x, y }: Readonly<Point>, picture: Picture): Chart['marks'][number] => ({
    column: Math.floor(x / TILE_SIZE),
    row: Math.floor(y / TILE_SIZE),
    picture,
  })
  const marks = players.map((player, index) => mark(player, THIEF_ART[index].face))
  if (ghost) marks.unshift(mark(ghost, GHOST_ART.face))
  if (warden) marks.unshift(mark(warden, WARDEN_BADGE))
  if (guide)
    marks.unshift(mark(guide.at, guide.goal === 'vault' ? ICONS.vault : LOOT_ART[guide.goal].frames[0]))
  const { width, height } = floor
  return {
    width,
    height,
    colour: tilesetOf(floor).colour,
    marks,
    isGround: (index) => isKnownGround(floor, index),
  }
}

export function drawMap({ paint }: DrawContext, state: State, ghost?: Readonly<Point>): void {
  const { floor, camera, players, guide } = state
  const [width, height] = [Math.min(floor.width, LARGEST.width), Math.min(floor.height, LARGEST.height)]
  const area = { x: FIELD.width - width - 4, y: 4, width, height }
  const first = (from: number, field: number, shown: number, all: number): number =>
    Math.max(0, Math.min(all - shown, Math.round(from / TILE_SIZE + (field / TILE_PIXELS - shown) / 2)))
  const [left, top] = [
    first(camera.x, FIELD.width, width, floor.width),
    first(camera.y, FIELD.height, height, floor.height),
  ]
  const alpha = opacity(state, area)
  const { colour } = tilesetOf(floor)

  paint.rect(area.x - 1, area.y - 1, width + 2, height + 2, INK.night, alpha * 0.8)
  for (const x of [-2, width + 1]) paint.rect(area.x + x, area.y - 1, 1, height + 2, INK.dim, alpha * 0.7)
  for (const y of [-2, height + 1]) paint.rect(area.x - 1, area.y + y, width + 2, 1, INK.dim, alpha * 0.7)
  for (let row = 0; row < height; row++) {
    for (let column = 0, run = 0; column <= width; column++) {
      const index = (top + row) * floor.width + left + column
      if (column < width && isKnownGround(floor, index)) run++
      else if (run > 0) {
        paint.rect(area.x + column - run, area.y + row, run, 1, colour, alpha * 0.8)
        run = 0
      }
    }
  }
  const mark = ({ x, y }: { x: number; y: number }, ink: number): void => {
    const markX = area.x + Math.max(0, Math.min(width - 1, Math.floor(x / TILE_SIZE) - left))
    const markY = area.y + Math.max(0, Math.min(height - 1, Math.floor(y / TILE_SIZE) - top))
    paint.rect(markX - 2, markY - 2, 4, 4, INK.night, alpha)
    paint.rect(markX - 1, markY - 1, 2, 2, ink, alpha)
  }
  if (guide) mark(guide.at, guide.goal === 'vault' ? INK.gold : LOOT_ART[guide.goal].glow)
  if (ghost) mark(ghost, GHOST_SHADES.light)
  if (state.warden) mark(state.warden, INK.red)
  for (const [index, player] of players.entries()) mark(player, PLAYER_SHADES[index].light)
}

/** An arrow beside the player that shows the way to walk, until the goal is close and it hangs over that. */
export function drawPointer(context: DrawContext, state: State): void {
  const { guide, players, tick } = state
  const player = players.find(({ pose }) => pose !== 'down')
  if (!guide || !player) return
  const colour = guide.goal === 'vault' ? INK.gold : LOOT_ART[guide.goal].glow
  const bob = sway(context, tick, 40) * 1.5
  const [x, y] = onScreen(state, player)
  const [goalX, goalY] = onScreen(state, guide.at)
  const { dx, dy } = guide.heading
  if (Math.hypot(goalX - x, goalY - y) < POINTER_ORBIT * 2.5) {
    context.paint.picture(pointing(POINTER, 0, 1), goalX, goalY - (guide.goal === 'vault' ? 40 : 17) + bob, {
      colour,
    })
  } else if (dx !== 0 || dy !== 0) {
    const reach = (POINTER_ORBIT + bob) / Math.hypot(dx, dy)
    context.paint.picture(pointing(POINTER, dx, dy), x + dx * reach, y - 2 + dy * reach, {
      colour,
      alpha: 0.9,
    })
  }
}

/** At the edge of the field, on the side from which the Warden is coming. */
export function drawWardenWarning({ paint }: DrawContext, state: State): void {
  if (!state.warden) return
  const [x, y] = onScreen(state, state.warden)
  if (x > 0 && x < FIELD.width && y > 0 && y < FIELD.height) return
  const within = (at: number, size: number): number =>
    Math.max(WARNING_INSET, Math.min(size - WARNING_INSET, at))
  const [edgeX, edgeY] = [within(x, FIELD.width), within(y, FIELD.height)]
  const [dx, dy] = [x - edgeX, y - edgeY]
  const reach = 11 / Math.hypot(dx, dy)
  paint.picture(pointing(POINTER, dx, dy), edgeX + dx * reach, edgeY + dy * reach, { colour: INK.red })
  paint.picture(WARDEN_BADGE, edgeX, edgeY)
}
