import { Lines } from './lines.js'

const BODY_BYTES_A_MS = 2048

/** Resolves when a body may be parsed. */
export type Pace = (address: string, bodyBytes: number) => Promise<void>

/** Spaces out each address's bodies, so that many at once do not hold up others' requests. A lone one never waits. */
export function pacer(): Pace {
  const lines = new Lines()
  return (address, bodyBytes) =>
    new Promise((admit) => {
      lines.join(address, async () => {
        admit()
        const ms = Math.floor(bodyBytes / BODY_BYTES_A_MS)
        if (ms > 0) await new Promise((resolve) => setTimeout(resolve, ms))
      })
    })
}
