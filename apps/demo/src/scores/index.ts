// All that other features may import of this one.

export { drawColumnHeads, drawRow, drawSavingWarning, ROW_PITCH } from './score-rows.js'
export { KEPT_ROWS, PLACES, type RowData, type ScoreTable } from './score-table.js'
export { savingWarning, sheetTable } from './sheet-table.js'
export { describeRows, describeSaving } from './summaries.js'
export { CODE_TABLE, LIST_TABLE, MODE_TABLES, type ModeTables, type Tables } from './tables.js'
