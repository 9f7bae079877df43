export interface Finding {
  work: string
  measured: string
  target: string
  met: boolean
}

/** Prints one line, and makes the run fail if the target was missed. */
export function report({ work, measured, target, met }: Finding): void {
  console.log(`${met ? 'ok  ' : 'MISS'} ${work}: ${measured} (target: ${target})`)
  if (!met) process.exitCode = 1
}
