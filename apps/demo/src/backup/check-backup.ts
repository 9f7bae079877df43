import type { ImportedScore } from '@retro/highscores'
import { CHOICE_COUNT, toRecording } from '@retro/rules'
import * as v from 'valibot'
import { CONTROLS } from '../input/key-map.js'
import { PAD_CONTROLS } from '../input/pad-map.js'
import { CODE_TABLE, LIST_TABLE, MODE_TABLES, type RowData } from '../scores/index.js'
import { MAX_NAME_LENGTH, wordProblem } from '../spelling/index.js'
import { MODE_NAMES } from '../storage/mode-names.js'
import { MAX_VOLUME, type Settings } from '../storage/settings.js'
import { BACKUP_VERSION, type Backup } from './backup.js'

const listId = v.pipe(v.string(), v.regex(LIST_TABLE))
const onePerPlayer = <Item extends v.GenericSchema>(item: Item) => v.pipe(v.array(item), v.length(2))

const list = v.object({
  id: v.optional(listId),
  name: v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(MAX_NAME_LENGTH)),
  words: v.pipe(
    v.array(
      v.pipe(
        v.string(),
        v.check((word) => !wordProblem(word)),
      ),
    ),
    v.minLength(CHOICE_COUNT),
    v.check((words) => new Set(words).size === words.length),
  ),
})

const recording = v.pipe(v.unknown(), v.transform(toRecording))

const finishedRun = v.object({
  id: v.pipe(v.string(), v.maxLength(100)),
  savedAt: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
})

const run = v.object({
  ...finishedRun.entries,
  status: v.picklist(['playing', 'ended']),
  recording,
  rival: v.optional(v.object({ name: v.string(), recording })),
})

const level = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_VOLUME))

const settings = v.object({
  mode: v.picklist(MODE_NAMES),
  volume: level,
  music: level,
  reducedMotion: v.boolean(),
  reducedFlashing: v.boolean(),
  ghost: v.boolean(),
  keys: onePerPlayer(v.object(v.entriesFromList(CONTROLS, v.string()))),
  pads: v.record(v.string(), v.record(v.string(), v.picklist([...PAD_CONTROLS, 'back']))),
  names: onePerPlayer(v.string()),
} satisfies Record<keyof Settings, v.GenericSchema>)

/** The score library checks each row as it is imported. */
const rows = v.custom<ImportedScore<RowData>[]>(Array.isArray)

const backup = v.object({
  tables: v.optional(
    v.record(v.union([v.picklist([...Object.values(MODE_TABLES), CODE_TABLE]), listId]), rows),
    {},
  ),
  lists: v.optional(v.array(list), []),
  inUse: v.optional(listId),
  runs: v.optional(v.array(run), []),
  finished: v.optional(v.array(finishedRun), []),
  daily: v.optional(recording),
  days: v.optional(v.array(v.pipe(v.number(), v.safeInteger())), []),
  settings: v.optional(v.partial(settings), {}),
})

/** Throws, naming the part that is wrong. */
export function checkBackup(value: { version?: unknown }): Backup {
  if (value.version !== BACKUP_VERSION)
    throw new Error(`the file is in format ${value.version}, and this game reads format ${BACKUP_VERSION}`)
  const result = v.safeParse(backup, value, { abortEarly: true })
  if (result.success) return result.output
  throw new Error(`it is damaged: "${v.getDotPath(result.issues[0])}" is missing or wrong`)
}
