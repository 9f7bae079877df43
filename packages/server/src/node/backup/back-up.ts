import { existsSync } from 'node:fs'
import { type Operator, operatorOf } from '../../operator/operator.js'
import { type OperatorSettings, operate } from '../operate.js'
import { type Page, writePages } from './backup-file.js'
import { writeWhole } from './whole-file.js'

async function* pagesOf(call: Operator): AsyncGenerator<Page> {
  for (const board of await call('names')) {
    let cursor: string | undefined
    do {
      const read = await call('readPage', board, cursor)
      yield { board, page: read.page }
      cursor = read.cursor
    } while (cursor !== undefined)
  }
}

export function backUp(settings: OperatorSettings, file: string): Promise<string> {
  if (existsSync(file)) throw new Error(`${file} exists already`)
  return operate(settings, async ({ call, place, local }) => {
    const write = (from: Operator): Promise<void> =>
      writeWhole(file, (draft) => writePages(draft, pagesOf(from)))
    await (local?.atOneMoment
      ? local.atOneMoment((ranks) => write(operatorOf({ ...local, ranks })))
      : write(call))
    return `Backed up ${place} to ${file}.`
  })
}
