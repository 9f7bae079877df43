import { once } from 'node:events'
import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { freePort, startRedis } from '@retro/core/testing/redis-server'
import { execa, execaNode } from 'execa'
import { expect, onTestFinished, test } from 'vitest'
import { readDoc } from '../../docs/read-doc.js'

const { blocks } = readDoc('../docs/online-leaderboard.md')
const codeOf = (heading: string): string =>
  blocks
    .flatMap(({ section, language, code }) => (section === heading && language === 'ts' ? code : []))
    .join('')

test.each(['start-a-server', 'move-to-redis'])(
  "the guide's game plays on the server of %s",
  async (heading) => {
    const folder = mkdtempSync(join(tmpdir(), 'guide-'))
    onTestFinished(() => rmSync(folder, { recursive: true }))
    symlinkSync(resolve('node_modules'), join(folder, 'node_modules'))
    const redis = await startRedis()
    onTestFinished(redis.dispose)
    const port = await freePort()

    function run(name: string, code: string) {
      writeFileSync(join(folder, name), code.replaceAll('8787', `${port}`))
      const nodeOptions = [
        '--import',
        resolve('../node_modules/tsx/dist/loader.mjs'),
        '--import',
        'fake-indexeddb/auto',
      ]
      const env = { REDIS_URL: `redis://127.0.0.1:${redis.port}` }
      const child = execaNode(name, { cwd: folder, nodeOptions, env, reject: false })
      onTestFinished(() => void child.kill())
      return child
    }
    const game = codeOf('send-scores-from-the-game')
    const play = async (score: string) =>
      (await run('game.mts', `${game.replace('3500', score)}online.close()`)).stdout
    async function startServer() {
      const server = run('server.mts', codeOf(heading))
      await Promise.race([once(server.stdout, 'data'), server.then(({ stderr }) => expect.fail(stderr))])
      return () => server.kill('SIGKILL') && server
    }

    const stop = await startServer()
    expect(await play('3500')).toBe('You are number 1 today\n1 of 1: ADA 3500')
    expect(await play('2e6')).toBe('Nobody can score that')
    await stop()
    expect(await play('1')).toBe(
      'Your score will be sent when the server is back\nThe board cannot be shown just now',
    )
    await startServer()
    const top = await fetch(`http://127.0.0.1:${port}/top?board=main`)
    expect(await top.json()).toMatchObject({ entries: [{ rank: 1, name: 'ADA', score: 3500 }], total: 1 })

    const curl = readDoc('../docs/leaderboard-http.md').blocks.find(({ code }) => code.startsWith('curl'))
    const { stdout } = await execa('sh', ['-c', `${curl?.code}`.replace('8787', `${port}`)], {
      env: { SECRET: 'a-secret-of-another-player' },
    })
    expect(JSON.parse(stdout)).toMatchObject({ standings: { all: { rank: 2, score: 3500 } } })
  },
)
