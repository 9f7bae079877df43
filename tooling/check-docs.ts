import { existsSync } from 'node:fs'
import { linkProblems } from './docs/link-problems.js'
import { PAGES, ROOT } from './docs/pages.js'
import { readDoc } from './docs/read-doc.js'
import { sampleProblems } from './docs/sample-problems.js'
import { runCheck } from './run-check.js'

await runCheck('docs', () =>
  PAGES.flatMap((path) => {
    if (!existsSync(path)) return `${path} is missing`
    const doc = readDoc(path)
    return [...sampleProblems(doc), ...linkProblems(doc, ROOT)]
  }),
)
