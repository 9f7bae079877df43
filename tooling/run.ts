import { execa, type Options } from 'execa'

/** Runs a program and returns what it printed. A failure throws with all its output. */
export async function run(
  program: string,
  args: string[],
  options: Pick<Options, 'cwd' | 'env' | 'extendEnv'> = {},
): Promise<string> {
  const result = await execa(program, args, { stdin: 'ignore', timeout: 600_000, ...options })
  return result.stdout
}
