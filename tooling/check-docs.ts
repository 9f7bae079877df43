import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { linkProblems } from './docs/link-problems.js'
import { readDoc } from './docs/read-doc.js'
import { sampleProblems } from './docs/sample-problems.js'
import { libraries } from './libraries.js'
import { runCheck } from './run-check.js'

await runCheck('docs', () => {
  const pages = readdirSync('docs').filter((file) => file.endsWith('.md'))
  const paths = [
    'README.md',
    'apps/examples/README.md',
    ...pages.map((page) => join('docs', page)),
    ...libraries().map(({ folder }) => join(folder, 'README.md')),
  ]
  return paths.flatMap((path) => {
    if (!existsSync(path)) return `${path} is missing`
    const doc = readDoc(path)
    return [...sampleProblems(doc), ...linkProblems(doc)]
  })
})
