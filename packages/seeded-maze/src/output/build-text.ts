const PIECES_AT_ONCE = 8192

export type Write = (piece: string) => void

/** Joins the pieces as they come, since millions of short strings take many times the memory of their text. */
export function buildText(produce: (write: Write) => void): string {
  const chunks: string[] = []
  let pieces: string[] = []
  produce((piece) => {
    if (pieces.push(piece) < PIECES_AT_ONCE) return
    chunks.push(pieces.join(''))
    pieces = []
  })
  return chunks.join('') + pieces.join('')
}
