import { libraries } from './libraries.js'
import { tarballProblems } from './packages/tarball-problems.js'
import { undocumented } from './packages/undocumented.js'
import { runCheck } from './run-check.js'

await runCheck('packages', async (scratch) => {
  const perLibrary = libraries().map(async (library) => {
    const problems = await tarballProblems(library, scratch)
    for (const name of undocumented(library.entryPoints.map(({ types }) => types))) {
      problems.push(`${name} has no doc comment`)
    }
    return problems.map((problem) => `${library.name}: ${problem}`)
  })
  return (await Promise.all(perLibrary)).flat()
})
