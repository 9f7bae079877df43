// Gives a thread the modules that the first one loaded, since a build may have replaced their files since.
import type { InitializeHook, LoadHook, ResolveHook } from 'node:module'
import type { MessagePort } from 'node:worker_threads'
import type { Modules } from './messages.js'

export interface HooksData {
  modules: Modules
  /** Is sent each entry that `modules` lacked. */
  port: MessagePort
}

let given: HooksData

async function remembered<Answer>(key: string, ask: () => Answer | Promise<Answer>): Promise<Answer> {
  let answer = given.modules.get(key) as Answer | undefined
  if (!answer) {
    answer = await ask()
    given.port.postMessage([key, answer])
  }
  return { ...answer, shortCircuit: true }
}

export const initialize: InitializeHook<HooksData> = (data) => {
  given = data
}

export const resolve: ResolveHook = (specifier, context, next) =>
  remembered(`${specifier} from ${context.parentURL}`, () => next(specifier, context))

export const load: LoadHook = (url, context, next) => remembered(url, () => next(url, context))
