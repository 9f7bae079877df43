import type { Options } from 'tsup'
import shared from '../../tsup.config.js'

export default {
  ...shared,
  // As an entry, the CSV reader gets a file of its own, which bundlers drop along with Papa Parse.
  entry: [...shared.entry, 'src/import/parse-sheet.ts'],
  dts: { entry: shared.entry },
} satisfies Options
