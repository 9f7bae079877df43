// What a worker thread runs. It posts its modules when it is ready, and then a verdict on each job.
import { register } from 'node:module'
import { MessageChannel, parentPort, receiveMessageOnPort, workerData } from 'node:worker_threads'
import { isRefusal } from '../../../../highscores/src/leaderboard/server/refusal.js'
import { acceptOf } from '../../api/accept-of.js'
import type { ServerConfig } from '../../config.js'
import type { Job, ThreadData, Verdict } from './messages.js'
import type { HooksData } from './module-hooks.js'

async function verdictOn({ claim, url, ...init }: Job, config: ServerConfig): Promise<Verdict> {
  try {
    return { accepted: await acceptOf(config, claim, new Request(url, init)) }
  } catch (error) {
    if (!isRefusal(error)) return { failure: error }
    const { message, status, retryAfter } = error
    return { refusal: { message, status, retryAfter } }
  }
}

async function start({ boardsUrl, hooksUrl, modules }: ThreadData): Promise<void> {
  const { port1, port2: port } = new MessageChannel()
  register<HooksData>(hooksUrl, { data: { modules, port }, transferList: [port] })
  const { default: config } = await import(boardsUrl)
  for (let got = receiveMessageOnPort(port1); got; got = receiveMessageOnPort(port1))
    modules.set(got.message[0], got.message[1])
  parentPort?.on('message', async (job) => parentPort?.postMessage(await verdictOn(JSON.parse(job), config)))
  parentPort?.postMessage(modules)
}

start(workerData)
