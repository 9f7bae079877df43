import { checkObject, readCallbacks } from '@retro/core'

const SHARED = [
  'canSpawn',
  'onSpawn',
  'onDeath',
  'onGameOver',
  'onExtraLife',
  'onVulnerable',
  'onContinueOffer',
] as const

/** A checked copy of the callbacks that every class has, and of any `others`. */
export function callbacksIn<Options extends object>(
  options: Options,
  ...others: (keyof Options & string)[]
): Partial<Options> {
  const names = [...SHARED, ...others] as (keyof Options & string)[]
  return readCallbacks(checkObject('options', options), names)
}
