export const SCREEN = { x: 0, y: 0, width: 256, height: 224 }
export const MIDDLE = SCREEN.width / 2
/** The width and height of a character. */
export const GLYPH = 8
/** The top of the line of text in the strip under the room. */
export const FOOT = 213
