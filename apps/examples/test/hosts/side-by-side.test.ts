import { spawn } from 'node:child_process'
import { stripVTControlCharacters } from 'node:util'
import { expect, it, onTestFinished } from 'vitest'

/** Runs an example's script, and gives the address that it prints. */
function start(name) {
  const child = spawn('npm', ['run', name, '--', '--host', '127.0.0.1', '--port', '0'], {
    env: { ...process.env, BROWSER: 'none' },
    detached: true,
  })
  onTestFinished(() => child.exitCode === null && process.kill(-child.pid))
  let output = ''
  return new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (text) => {
        output += text
        const [, address] = /Local:\s+(http\S+\/)/.exec(stripVTControlCharacters(output)) ?? []
        if (address) resolve(address)
      })
    }
    child.on('close', () => reject(new Error(output)))
  })
}

it('starts a second example while one runs', { timeout: 60_000 }, async () => {
  const chase = await start('chase')
  const quiz = await start('quiz')
  expect(await (await fetch(`${chase}chase/`)).text()).toContain('Dot Chase')
  expect(await (await fetch(`${quiz}quiz/`)).text()).toContain('Quick Sums')
})
