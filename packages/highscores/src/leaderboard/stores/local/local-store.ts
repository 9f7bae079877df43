import type { RankStore } from '../store.js'
import { localBoard } from './local-board.js'
import { localMover } from './local-mover.js'
import type { Transact } from './tables.js'

/** A store whose tables are in this process. */
export const localStore = (transact: Transact): RankStore => ({
  open: (settings) => (today) => localBoard(settings, today, transact),
  mover: localMover(transact),
})
