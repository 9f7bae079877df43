import { basename } from 'node:path'
import type { Options } from 'tsup'
import shared from '../../tsup.config.js'

// As an entry, the CSV reader gets a file of its own, which bundlers drop along with Papa Parse.
const files = [...shared.entry, 'src/import/parse-sheet.ts']

export default {
  ...shared,
  entry: Object.fromEntries(files.map((file) => [basename(file, '.ts'), file])),
  dts: { entry: shared.entry },
} satisfies Options
