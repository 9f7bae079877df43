import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

/** Runs a check in a scratch folder that is removed afterwards. Prints its problems, or one line if it has none. */
export async function runCheck(
  name: string,
  findProblems: (scratch: string) => Promise<string[]> | string[],
): Promise<void> {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'retro-check-')))
  let problems: string[]
  try {
    problems = await findProblems(scratch)
  } catch (error) {
    problems = [(error as Error).message]
  } finally {
    rmSync(scratch, { recursive: true, force: true })
  }
  for (const problem of problems) console.error(problem)
  console.log(problems.length === 0 ? `ok   ${name}` : `FAIL ${name}: ${problems.length} to mend`)
  if (problems.length > 0) process.exitCode = 1
}
