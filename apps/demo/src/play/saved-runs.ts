import { canPlay, type Recording, recordingIn } from '@retro/rules'
import type { Rival } from '../shell/rivalry.js'
import type { BrowserStorage } from '../storage/browser-storage.js'
import type { RecordStore, Versioned } from '../storage/record-store.js'

const VERSION = 1
const PREFIX = 'run:'
const KEEP = { falseStarts: 1, entered: 100 }

export interface SavedRun {
  id: string
  recording: Recording
  /** The one whom the player chose to race. */
  rival?: Rival
}

/** A run whose scores are not in the table yet. It is `ended` until the table has saved them. */
export interface KeptRun extends SavedRun {
  savedAt: number
  status: 'playing' | 'ended'
}

/** What is left of a run whose scores have been entered. */
export interface FinishedRun {
  id: string
  savedAt: number
}

/** The record of an `entered` run stays for a while, without its recording, so that nothing revives it. */
interface RunRecord extends Versioned {
  savedAt: number
  status: KeptRun['status'] | 'entered'
  /** Of any format. */
  recording?: unknown
  rival?: { name: string; recording: unknown }
}

type Listed = RunRecord & { id: string }

function record(status: RunRecord['status'], run?: Omit<SavedRun, 'id'>, savedAt = Date.now()): RunRecord {
  return {
    version: VERSION,
    savedAt,
    status,
    recording: run?.recording,
    ...(run?.rival && { rival: run.rival }),
  }
}

function rivalIn({ rival }: RunRecord): Pick<SavedRun, 'rival'> {
  const recording = rival && recordingIn(rival.recording)
  return recording ? { rival: { name: rival.name, recording } } : {}
}

function canGoOn({ status, recording }: KeptRun): boolean {
  return status === 'playing' && canPlay(recording)
}

/** A run with nothing to lose. A retry has its floor and upgrades before it has points. */
export function isFalseStart({ recording: { scores, options } }: SavedRun): boolean {
  return !scores.some(Boolean) && !options.continued
}

/** Whether a copy of a run has got further than the stored one: in points, or else in time. */
function isFurther({ recording }: SavedRun, stored: Versioned | undefined): boolean {
  const { status, recording: kept } = (stored ?? {}) as Partial<RunRecord>
  const own = status === 'playing' && recordingIn(kept)
  if (!own) return stored === undefined
  const lead = recording.scores.reduce((sum, score, player) => sum + score - own.scores[player], 0)
  return lead > 0 || (lead === 0 && recording.steps > own.steps)
}

/** Runs whose scores are not in the table yet: a record each, which only the tab that owns the run writes. */
export class SavedRuns {
  /** Those that can be continued, newest first, as of the last `review`. */
  unfinished: KeptRun[] = []
  readonly #browser: BrowserStorage
  readonly #records: RecordStore
  #owning: { id: string; lock: ReturnType<BrowserStorage['lock']> } | undefined

  constructor(browser: BrowserStorage) {
    this.#browser = browser
    this.#records = browser.records
  }

  /** Makes it this tab's one run, until `disown` or the tab closes. Resolves to false if another tab has it. */
  async own(id: string): Promise<boolean> {
    const before = this.#owning
    // This tab's own lock would be in the way of a second request.
    const held = before?.id === id ? before.lock : this.disown()
    const lock = held.then((release) => release ?? this.#lock(id))
    this.#owning = { id, lock }
    return (await lock) !== undefined
  }

  async disown(): Promise<undefined> {
    const lock = this.#owning?.lock
    this.#owning = undefined
    const release = await lock
    release?.()
  }

  save(run: SavedRun): Promise<boolean> {
    return this.#records.update(PREFIX + run.id, (old) =>
      old && (old as RunRecord).status !== 'playing' ? old : record('playing', run),
    )
  }

  markEnded({ id, recording }: SavedRun): Promise<boolean> {
    this.unfinished = this.unfinished.filter((run) => run.id !== id)
    return this.#records.update(PREFIX + id, () => record('ended', { recording }))
  }

  async markEntered(id: string): Promise<void> {
    await this.markFinished([{ id, savedAt: Date.now() }])
  }

  /** Resolves to whether all were stored. */
  async markFinished(runs: readonly FinishedRun[]): Promise<boolean> {
    const stored = await Promise.all(
      runs.map(({ id, savedAt }) =>
        this.#records.update(PREFIX + id, () => record('entered', undefined, savedAt)),
      ),
    )
    const surplus = (await this.finished()).slice(KEEP.entered)
    await Promise.all(surplus.map(({ id }) => this.#records.remove(PREFIX + id)))
    return stored.every(Boolean)
  }

  /** Reads every run afresh, newest first. */
  async review(): Promise<KeptRun[]> {
    const runs = (await this.#newestFirst()).flatMap((stored): KeptRun[] => {
      const { id, savedAt, status } = stored
      const recording = recordingIn(stored.recording)
      return recording && status !== 'entered' ? [{ id, savedAt, status, recording, ...rivalIn(stored) }] : []
    })
    this.unfinished = runs.filter(canGoOn)
    return runs
  }

  async finished(): Promise<FinishedRun[]> {
    const entered = (await this.#newestFirst()).filter(({ status }) => status === 'entered')
    return entered.map(({ id, savedAt }) => ({ id, savedAt }))
  }

  /** Hands over each run that will never go on, unless a tab is playing it. Older false starts are among them. */
  async settleOwed(enter: (run: SavedRun) => Promise<unknown>): Promise<void> {
    const runs = await this.review()
    const falseStarts = runs.filter((run) => canGoOn(run) && isFalseStart(run))
    for (const run of [...runs.filter((run) => !canGoOn(run)), ...falseStarts.slice(KEEP.falseStarts)]) {
      const release = await this.#lock(run.id)
      if (release) await enter(run).finally(release)
    }
  }

  /** Whether `merge` would store it. */
  async lacks(run: SavedRun): Promise<boolean> {
    return isFurther(run, await this.#records.read(PREFIX + run.id))
  }

  merge(run: KeptRun): Promise<boolean> {
    return this.#records.update(PREFIX + run.id, (old) =>
      old && !isFurther(run, old) ? old : record(run.status, run, run.savedAt),
    )
  }

  #lock(id: string): ReturnType<BrowserStorage['lock']> {
    return this.#browser.lock(`deadbolt-${PREFIX}${id}`)
  }

  async #newestFirst(): Promise<Listed[]> {
    return (await this.#records.list())
      .filter(([key, { version }]) => key.startsWith(PREFIX) && version === VERSION)
      .map(([key, stored]) => ({ ...(stored as RunRecord), id: key.slice(PREFIX.length) }))
      .sort((a, b) => b.savedAt - a.savedAt)
  }
}
