import { encode } from 'uqr'
import type { QrCode } from '../shell/sheet.js'

/** A longer link makes squares too small to scan from a phone. */
const MAX_LINK_LENGTH = 1200

export function qrCode(link: string): QrCode | undefined {
  if (link.length > MAX_LINK_LENGTH) return undefined
  const { size, data } = encode(link, { border: 4 })
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')))
  return { size, path: squares.join('') }
}
