import { checkChoice } from '@retro/core'
import type { Store } from '../store.js'
import { COMMANDS } from './commands.js'
import { MOVING } from './moving.js'

const CALLS = { ...COMMANDS, ...MOVING }

type Calls = typeof CALLS
type AfterStore<Call> = Call extends (store: Store, ...rest: infer Rest) => unknown ? Rest : never

/** Makes one of the operator's calls, on a store here or on Cloudflare. */
export type Operator = <Name extends keyof Calls>(
  name: Name,
  ...args: AfterStore<Calls[Name]>
) => ReturnType<Calls[Name]>

export function callOn(store: Store, name: string, args: unknown[]): Promise<unknown> {
  const known = checkChoice('the command', name, Object.keys(CALLS)) as keyof Calls
  return (CALLS[known] as (store: Store, ...args: unknown[]) => Promise<unknown>)(store, ...args)
}

export const operatorOf = (store: Store): Operator =>
  ((name: string, ...args: unknown[]) => callOn(store, name, args)) as Operator

/** Under /api, on Cloudflare. It takes `{ name, args }`, and gives `{ result }`. */
export const OPERATOR_ROUTE = 'operate'
