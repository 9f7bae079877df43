import { fail } from '@retro/core'

/** Calling a generator function runs none of its code, so as a task it would silently do nothing. */
export function refuseGenerator(name: string, task: object): void {
  if ((task as Partial<GeneratorFunction>)[Symbol.toStringTag]?.endsWith('GeneratorFunction')) {
    fail(
      name,
      'a plain function, not a generator (for a script with waits, use the steps of a Timeline)',
      task,
    )
  }
}
