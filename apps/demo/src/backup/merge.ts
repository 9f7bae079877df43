import { dayOfSeed, type Recording, toRecording } from '@retro/rules'
import { isSoloHeist } from '../online/index.js'
import type { FinishedRun, KeptRun } from '../play/index.js'
import { LIST_TABLE, type ScoreTable } from '../scores/index.js'
import { placeAmong, type WordList } from '../spelling/index.js'
import type { Settings } from '../storage/settings.js'
import type { Backup } from './backup.js'
import type { Belongings } from './belongings.js'
import { hasEnded } from './finished-runs.js'

interface TableChange {
  table: ScoreTable
  title: string
  rows: Backup['tables'][string]
  added: number
  /** How many rows, of the table's or the file's, there is no room for. */
  dropped: number
}

/** What importing a backup would change. */
export interface MergePlan {
  tables: TableChange[]
  newLists: WordList[]
  /** The one list that a link or a list's file holds, whether or not it is new. */
  sharedList: WordList | undefined
  inUse: string | undefined
  runs: KeptRun[]
  /** The saved games here that the file shows to have ended. */
  ended: FinishedRun[]
  /** The file's finished runs of which there is no saved game here. */
  finished: FinishedRun[]
  /** The file's best run of today's heist, if it beats the one here. */
  daily: Recording | undefined
  /** The days of the daily heist that were played there and not here. */
  days: number[]
  /** Those that have never been changed here. */
  settings: Partial<Settings>
  /** Those that have, to something else. */
  clashes: Partial<Settings>
}

/** A backup made by an earlier release has a daily run only in a row. */
function betterDaily({ daily }: Belongings, backup: Backup): Recording | undefined {
  const inRows = Object.values(backup.tables).flatMap((rows) => rows.map(({ data }) => data?.recording))
  const toBeat = daily.best?.scores[0] ?? -1
  return [backup.daily, ...inRows]
    .filter((stored) => Object(stored).seed === daily.seed)
    .map(toRecording)
    .filter((recording) => isSoloHeist(recording) && recording.scores[0] > toBeat)
    .sort((a, b) => b.scores[0] - a.scores[0])[0]
}

/** A backup made by an earlier release tells only of the day of its best run. */
function newDays({ daily }: Belongings, backup: Backup): number[] {
  const known = new Set(daily.days)
  const days = new Set([...backup.days, backup.daily && dayOfSeed(backup.daily.seed)])
  return [...days].filter((day): day is number => day !== undefined && !known.has(day))
}

async function planRuns(
  { savedRuns, modeTables }: Belongings,
  backup: Backup,
): Promise<Pick<MergePlan, 'runs' | 'ended' | 'finished'>> {
  const rows = [
    ...Object.values(modeTables).map(({ played }) => played),
    ...Object.values(backup.tables),
  ].flat()
  const isOver = (run: KeptRun): boolean => hasEnded(run, rows, backup.finished)
  const isLacking = await Promise.all(backup.runs.map((run) => savedRuns.lacks(run)))
  const own = await savedRuns.review()
  return {
    runs: backup.runs.filter((run, index) => isLacking[index] && !isOver(run)),
    ended: own.filter(isOver),
    finished: backup.finished.filter(({ id }) => !own.some((run) => run.id === id)),
  }
}

/** Changes nothing. Throws if a row is wrong. */
export async function planMerge(belongings: Belongings, backup: Backup): Promise<MergePlan> {
  const { shelf, settings } = belongings
  const lists = [...shelf.lists]
  // A list that has been edited on one side is kept twice, and its rows follow it.
  const placed = new Map<string | undefined, WordList>()
  for (const list of backup.lists) {
    const own = placeAmong(lists, list)
    if (!lists.includes(own)) lists.push(own)
    placed.set(list.id, own)
  }

  const tables = await Promise.all(
    Object.entries(backup.tables).map(async ([from, rows]) => {
      const id = placed.get(from)?.id ?? from
      const table = await belongings.tables.open(id)
      const title = LIST_TABLE.test(id)
        ? (lists.find((list) => list.id === id)?.name ?? 'EARLIER LIST')
        : table.title
      return { table, title, rows, ...(await table.tryImport(rows)) }
    }),
  )
  const differing = Object.entries(backup.settings).filter(
    ([key, value]) => JSON.stringify(value) !== JSON.stringify(settings.value[key as keyof Settings]),
  )
  return {
    tables: tables.filter(({ added, dropped }) => added + dropped > 0),
    newLists: lists.slice(shelf.lists.length),
    sharedList: placed.get(undefined),
    // A shared list has no id, and is always put in use.
    inUse: placed.get(shelf.lists.length === 0 ? backup.inUse : undefined)?.id,
    ...(await planRuns(belongings, backup)),
    daily: betterDaily(belongings, backup),
    days: newDays(belongings, backup),
    settings: Object.fromEntries(differing.filter(([key]) => !(key in settings.changed))),
    clashes: Object.fromEntries(differing.filter(([key]) => key in settings.changed)),
  }
}

/** Resolves to whether all of it was stored. */
export async function merge(
  belongings: Belongings,
  plan: MergePlan,
  takesClashes: boolean,
): Promise<boolean> {
  const { shelf, savedRuns, daily, settings } = belongings
  if (plan.daily) await daily.enter(plan.daily)
  const stored = await Promise.all([
    ...plan.tables.map(({ table, rows }) => table.import(rows)),
    ...plan.newLists.map((list) => shelf.put(list)),
    ...plan.runs.map((run) => savedRuns.merge(run)),
    daily.addDays(plan.days),
    savedRuns.markFinished([...plan.ended, ...plan.finished]),
    settings.change({ ...plan.settings, ...(takesClashes && plan.clashes) }),
    !plan.inUse || shelf.use(plan.inUse),
  ])
  return stored.every(Boolean)
}
