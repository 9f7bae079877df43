import { mkdtemp, readdir, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, test } from 'vitest'
import { namesOn, racer } from './support/racer.js'

let folder = ''
beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), 'race-'))
})
afterEach(() => rm(folder, { recursive: true }))

test('keeps times in a directory, fastest first, with a table for each track', async () => {
  const args = ['--scores', 'my times']
  expect((await racer(args, folder).finish('adx\x7fa')).code).toBe(0)
  const { screen } = await racer(args, folder).finish('bo')
  expect(screen).toContain('Saved.')
  expect(namesOn(screen).sort()).toEqual(['ADA', 'BO'])
  const times = screen.match(/(?<=^\d\. .{5})\S+/gm)
  expect(times).toEqual([...times].sort())
  expect(times).not.toContain('0:00.00')

  expect(namesOn((await racer([...args, '--track', '2'], folder).finish('cy', 2)).screen)).toEqual(['CY'])
  expect(await readdir(join(folder, 'my times'))).toEqual(['track-1', 'track-2'])
})

test('Ctrl+C at the name prompt keeps the time', async () => {
  const quitter = racer(['--scores', folder])
  await quitter.run()
  quitter.type('\x03')
  await quitter.ended
  expect(namesOn((await racer(['--scores', folder]).finish('ada')).screen).sort()).toEqual(['---', 'ADA'])
})

test('says so when the directory cannot be written', async () => {
  await writeFile(join(folder, 'file'), '')
  const { code, screen } = await racer(['--scores', join(folder, 'file')]).finish('ada')
  expect(screen).toMatch(/Not saved\..*ENOTDIR/)
  expect(code).toBe(1)
})

test.each([
  [['--track', '../x'], '--track must be from 1 to 999999'],
  [['--speed'], "Unknown option '--speed'"],
  [['--scores', 'postgres://127.0.0.1/x'], '--scores must be a directory or a redis:// URL'],
])('refuses %j', async (args, message) => {
  expect(await racer(args, folder).ended).toEqual({ code: 1, screen: expect.stringContaining(message) })
})
