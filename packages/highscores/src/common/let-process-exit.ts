/** Keeps a timer from holding Node open. A browser's timer is a number, and holds nothing open. */
export function letProcessExit(timer: ReturnType<typeof setTimeout>): void {
  ;(timer as { unref?(): void }).unref?.()
}
