import { run } from '../../run.js'
import { RUNTIMES } from '../../runtimes.js'
import { scratchFile } from '../scratch-file.js'
import { inFirefox } from './firefox.js'

/** Makes an engine of a function that runs a file and returns what it printed. */
export const printing =
  (runFile, print = 'console.log') =>
  (script) =>
    runFile(scratchFile('program.mjs', [script, `${print}(results)`]))

/** The engines beside Node's. Each runs a script, and gives the text that it left in the global `results`. */
export const ENGINES = {
  Firefox: (script) => inFirefox((page) => page.evaluate(`${script}; results`)),
  JavaScriptCore: printing((file) => run('jsc', ['-m', file]), 'print'),
  ...Object.fromEntries(Object.entries(RUNTIMES).map(([name, runFile]) => [name, printing(runFile)])),
}
