import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { fileURLToPath } from 'node:url'
import { stripVTControlCharacters } from 'node:util'
import { generateMaze } from '@retro/seeded-maze'
import { expect, onTestFinished } from 'vitest'
import { route } from './route.js'

const CODES = { Up: '\x1b[A', Down: '\x1b[B', Right: '\x1b[C', Left: '\x1b[D' }

/** Starts the race as a process, as if its command were typed in the folder `typedIn`. */
export function racer(args, typedIn = '.') {
  const child = spawn(process.execPath, ['--import', 'tsx', 'race/main.ts', ...args], {
    cwd: fileURLToPath(new URL('../..', import.meta.url)),
    env: { ...process.env, INIT_CWD: typedIn },
  })
  onTestFinished(() => void child.kill())
  let output = ''
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => {
      output += text
    })
  }
  const screen = () => stripVTControlCharacters(output.split('\x1b[H').at(-1))
  const shows = (text) => expect.poll(screen).toMatch(text)

  return {
    shows,
    type: (keys) => child.stdin.write(keys),
    ended: once(child, 'close').then(([code]) => ({ code, screen: screen() })),
    /** Bumps into a wall, takes a step, waits for the clock to move, and runs to the goal. */
    async run(track = 1) {
      const maze = generateMaze({ width: 18, height: 9, seed: track, braid: 0.2 })
      const [first, ...rest] = route(maze, { x: 0, y: 0 }, { x: 17, y: 8 }).map((arrow) => CODES[arrow])
      await shows('0:00.00')
      child.stdin.write(CODES.Up + first)
      await shows(/TRACK \d+ +(?!0:00\.0)\d/)
      child.stdin.write(rest.join(''))
      await shows('FINISHED')
    },
    async finish(name, track = 1) {
      await this.run(track)
      this.type(`${name}\r`)
      return this.ended
    },
  }
}

export function namesOn(screen) {
  return [...screen.matchAll(/^\d\. (\S+)/gm)].map(([, name]) => name)
}
