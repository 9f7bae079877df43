import type { Landmark } from './landmarks.js'

/** A door and its key share one of these, which show on a light or a dark background. */
const LOCK_COLORS = ['#e8412c', '#12bfb0', '#e69500', '#dd55d8', '#86b012']

/** Path data from the north-west corner of a tile: a ring, a square frame, a solid square and a key. */
const SHAPES: Record<Landmark['kind'], string> = {
  start: 'm-.3 .5a.8 .8 0 0 0 1.6 0a.8 .8 0 0 0-1.6 0m.3 0a.5 .5 0 0 1 1 0a.5 .5 0 0 1-1 0',
  exit: 'm-.3-.3h1.6v1.6h-1.6zm.3 .3v1h1v-1z',
  door: 'h1v1h-1z',
  key: 'm.4 .35a.42 .42 0 1 0 0 .3h.3v.35h.55v-.65z',
}

/** An SVG element for each, whose class and title say what it is. `paint` is for the start and the exit. */
export function drawLandmarks(marks: readonly Landmark[], paint: string): string {
  return marks
    .map(({ kind, x, y, lock }) => {
      const fill = lock === undefined ? paint : LOCK_COLORS[lock % LOCK_COLORS.length]
      const title = lock === undefined ? kind : `${kind} ${lock + 1}`
      return `<path class="${kind}" d="M${x} ${y}${SHAPES[kind]}" fill="${fill}"><title>${title}</title></path>\n`
    })
    .join('')
}
