import { symlinkSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { execa } from 'execa'
import { expect, onTestFinished, test } from 'vitest'
import { spawnServing } from '../../../packages/server/testing/program.js'
import { scratch } from '../../../packages/server/testing/serving.js'
import { playGuideGame, writeGuide } from '../../docs/guide.js'
import { readDoc } from '../../docs/read-doc.js'
import { onMiniflare } from './on-miniflare.js'

const BIN = resolve('../packages/server/bin.js')

function guideProject() {
  const folder = scratch('guide')
  writeGuide(folder)
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'))
  return folder
}

const onNode = async (folder: string) => () =>
  spawnServing([BIN, 'serve', join(folder, 'boards.js'), '--port', '0'], {})

test.each([
  ['Node', onNode],
  ['Miniflare', onMiniflare],
])("the guide's game plays on %s", async (_, prepare) => {
  const folder = guideProject()
  const launch = await prepare(folder)
  async function start() {
    const server = await launch()
    onTestFinished(async () => void (await server.end()))
    return server
  }

  const first = await start()
  const play = (edit?: (code: string) => string) => playGuideGame(folder, first.url, edit)
  expect(await play()).toBe('You are number 1 today\n1 of 1: ADA 3600')
  const copying = (code: string) =>
    code
      .replace('player: online.player', "player: 'another'")
      .replace('run.replay()', '{ ...run.replay(), player: online.player }')
  expect(await play(copying)).toMatch(/^The replay claims a score of 3600, but earns \d+\.$/)
  await first.end()
  expect(await play()).toBe(
    'Your score will be sent when the server is back\nThe board cannot be shown just now',
  )

  const { url } = await start()
  const top = await fetch(`${url}api/top?board=daily`)
  expect(await top.json()).toMatchObject({ entries: [{ rank: 1, name: 'ADA', score: 3600 }], total: 1 })
})

test("the reference's curl command is ranked on a board that believes anyone", async () => {
  const folder = guideProject()
  const boards = "export default { boards: [{ name: 'main', accept: ({ score }) => ({ score }) }] }"
  writeFileSync(join(folder, 'boards.js'), boards)
  const { url, end } = await (await onNode(folder))()
  onTestFinished(async () => void (await end()))
  const [{ code }] = readDoc('../packages/highscores/docs/leaderboard.md').blocks.filter(({ code }) =>
    code.startsWith('curl'),
  )
  const { stdout } = await execa('sh', ['-c', code.replace(/http:\S+\//, `${url}api/`)], {
    env: { SECRET: 'a-secret-of-another-player' },
  })
  expect(JSON.parse(stdout)).toMatchObject({ standings: { all: { rank: 1, score: 3500 } } })
})
