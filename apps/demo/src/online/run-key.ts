import type { Recording } from '@retro/rules'

/** The same for every copy of one run. */
export function runKey({ seed, steps, inputs }: Recording): string {
  return `${seed} ${steps} ${inputs.first}`
}
