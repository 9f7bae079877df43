import type { Storage } from '../../store.js'

export interface Database extends Storage {
  /** Writes the boards and the bans, as they are at one moment, to a file that does not exist yet. */
  backUp(file: string): Promise<void>
  /** Replaces them with a backup's, all at once or not at all. */
  restore(file: string): Promise<void>
  close(): void
}
