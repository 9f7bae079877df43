import type { Point } from './field.js'
import type { Game } from './game.js'

/** A picture that is the same on both sides, from the rows of its left half. */
function sprite(...rows: string[]): Path2D {
  const path = new Path2D()
  for (const [y, row] of rows.entries()) {
    const pixels = [...row, ...[...row].reverse()]
    for (const [x, pixel] of pixels.entries()) if (pixel === '#') path.rect(x - row.length, y - 3, 1, 1)
  }
  return path
}

const SPRITES = {
  wasp: sprite('#  # ', '##  #', ' ####', '  # #', '  ###', '   ##', '    #'),
  moth: sprite('##  #', '### #', '# ###', '#####', ' ## #', '### #', '#    '),
  grub: sprite('  ###', ' ####', '##  #', '## ##', '#####', ' # # ', '# # #'),
  ship: sprite('    #', '    #', '#  ##', '# ## ', '#####', '#####', '## # '),
  wreck: sprite('#   #', ' #   ', '   # ', '# #  ', '   # ', ' #   ', '#   #'),
  bolt: sprite('#', '#', '#', '#'),
}
const ALIEN_COLOURS = { wasp: '#ffd23f', moth: '#d672ff', grub: '#19b8b8' }
const PLAYER_COLOURS = ['#52f29b', '#5cc2ff']

export function draw(context: CanvasRenderingContext2D, { field, turns, shipIsOnField }: Game): void {
  function put(picture: Path2D, { x, y }: Point, colour: string): void {
    context.setTransform(1, 0, 0, 1, Math.round(x), Math.round(y))
    context.fillStyle = colour
    context.fill(picture)
  }

  context.reset()
  for (const alien of field.aliens) put(SPRITES[alien.kind], alien, ALIEN_COLOURS[alien.kind])
  for (const bomb of field.bombs) put(SPRITES.bolt, bomb, '#ff4d5e')
  if (field.shot) put(SPRITES.bolt, field.shot, '#fff')
  if (turns.invulnerable) context.globalAlpha = 0.5
  put(shipIsOnField ? SPRITES.ship : SPRITES.wreck, field.ship, PLAYER_COLOURS[turns.current])
}
