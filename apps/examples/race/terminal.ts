import { on } from 'node:events'
import { emitKeypressEvents, type Key } from 'node:readline'

const { stdin, stdout } = process

/** Replaces what is on the screen. */
export function show(...lines: string[]): void {
  stdout.write(`\x1b[H${lines.join('\n').replaceAll('\n', '\x1b[K\n')}\x1b[K\n\x1b[J`)
}

export function colour(code: number, text: string): string {
  return `\x1b[${code}m${text}\x1b[0m`
}

/** Takes over the terminal, and returns a function that waits for a key. Esc or Ctrl+C ends the program. */
export function openKeyboard(): () => Promise<Key> {
  emitKeypressEvents(stdin)
  if (stdin.isTTY) stdin.setRawMode(true)
  stdout.write('\x1b[2J\x1b[?25l')
  process.on('exit', () => stdout.write('\x1b[?25h'))
  const presses = on(stdin, 'keypress')
  stdin.on('end', () => stdin.emit('keypress', '', { name: 'escape' }))

  return async () => {
    const key: Key = (await presses.next()).value[1]
    if (key.name === 'escape' || (key.ctrl && key.name === 'c')) process.exit()
    return key
  }
}
