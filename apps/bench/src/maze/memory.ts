import { execFileSync } from 'node:child_process'
import { generateMaze } from '@retro/seeded-maze'
import { report } from '../report.js'

const SIZE = 4096
const CELLS = SIZE * SIZE

/** The peak resident memory, in bytes, of a new process that imports the library and runs the code. */
function peakBytes(code: string): number {
  const program = `import * as mazes from '@retro/seeded-maze'; ${code}; console.log(process.resourceUsage().maxRSS)`
  return 1024 * Number(execFileSync(process.execPath, ['--input-type=module', '--eval', program]))
}

function bytesInUse(): number {
  // Buffers are freed in the background, and the second collection waits for that.
  globalThis.gc?.()
  globalThis.gc?.()
  const { heapUsed, arrayBuffers } = process.memoryUsage()
  return heapUsed + arrayBuffers
}

export function runMemory(): void {
  const before = bytesInUse()
  const maze = generateMaze({ width: SIZE, height: SIZE, seed: 0 })
  const kept = ((bytesInUse() - before) / (maze.width * maze.height)).toFixed(2)
  report({ work: 'a finished maze', measured: `${kept} bytes a cell`, target: '1', met: Number(kept) <= 1 })

  const idle = peakBytes('')
  for (const name of ['backtracker', 'eller']) {
    const peak = peakBytes(
      `mazes.generateMaze({ width: ${SIZE}, height: ${SIZE}, seed: 0, algorithm: mazes.${name} })`,
    )
    const perCell = (peak - idle) / CELLS
    report({
      work: `${name}, peak memory at ${SIZE} × ${SIZE}`,
      measured: `${perCell.toFixed(2)} bytes a cell above an idle process`,
      target: 'at most 4',
      // Less than the maze itself would mean that the measurement is broken.
      met: perCell >= 1 && perCell <= 4,
    })
  }
}
