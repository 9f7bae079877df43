import { execFileSync } from 'node:child_process'
import type { LaunchOptions } from '@playwright/test'

/** Launches the browser named by CHROMIUM_PATH, or else the `chromium` on PATH. */
export function chromiumOptions(extraArgs: string[] = []): LaunchOptions {
  return {
    executablePath:
      process.env.CHROMIUM_PATH ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim(),
    args: ['--disable-quic', ...extraArgs],
  }
}
