import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'

export interface Sealed {
  env: Record<string, string>
  extendEnv: false
}

/**
 * Options for `run` that hide the user's settings and logins, whether in variables or in the home folder.
 * The only registry and token that a program finds are the rehearsal's.
 */
export function sealedEnvironment(home: string, registry: string): Sealed {
  const pnpm = process.env.npm_execpath
  if (!pnpm?.includes('pnpm')) throw new Error('Start the rehearsal with: pnpm check:release')
  const bin = join(home, 'bin')
  mkdirSync(bin, { recursive: true })
  // Another version of pnpm would try to download the pinned one, which this registry lacks.
  symlinkSync(pnpm, join(bin, 'pnpm'))
  const token = `${registry.slice('http:'.length)}:_authToken=rehearsal`
  writeFileSync(join(home, '.npmrc'), `registry=${registry}\n${token}\n`)
  writeFileSync(join(home, '.gitconfig'), '[user]\nname = Rehearsal\nemail = rehearsal@example.invalid\n')
  return {
    env: { HOME: home, PATH: bin + delimiter + process.env.PATH, TURBO_TELEMETRY_DISABLED: '1' },
    extendEnv: false,
  }
}
