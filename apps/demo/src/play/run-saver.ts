import { type GameEvent, type RunRecorder, recordingOf, rulesNamed, TICKS_PER_SECOND } from '@retro/rules'
import type { Online } from '../online/index.js'
import type { Rival } from '../shell/rivalry.js'
import { enterRun, type RunKeepers } from './enter-run.js'
import type { Outcome } from './outcome.js'
import type { SavedRun } from './saved-runs.js'

const TICKS_PER_SAVE = 2 * TICKS_PER_SECOND

export interface SaverNeeds extends RunKeepers {
  online?: Online
}

/** Keeps a run that is being played where a closed tab cannot lose it: as a saved run, and at its end in the table. */
export class RunSaver {
  readonly #needs: SaverNeeds
  readonly #id: string
  readonly #recorder: RunRecorder
  readonly #rival: Rival | undefined

  constructor(needs: SaverNeeds, id: string, recorder: RunRecorder, rival: Rival | undefined) {
    this.#needs = needs
    this.#id = id
    this.#recorder = recorder
    this.#rival = rival
  }

  /** After a step: saves every two seconds, and at a death. */
  saveIfDue(events: readonly GameEvent[]): void {
    const { tick } = this.#recorder.game.run.state
    if (tick % TICKS_PER_SAVE === 0 || events.some(({ type }) => type === 'player-died')) this.save()
  }

  save(): void {
    if (this.#recorder.game.run.state.over) return
    const saved = this.#saved()
    const { steps, rules } = saved.recording
    // It could not be opened again, so it must not replace one that can.
    if (steps > rulesNamed(rules).maxSteps) return
    void this.#needs.savedRuns.save(saved)
    // The run may end after midnight, or never.
    void this.#needs.daily.attend(saved.recording)
  }

  /** Gives a run that has ended to the board and the table. */
  enter(): Promise<Outcome> {
    const saved = this.#saved()
    this.#needs.online?.offer(saved.recording)
    return enterRun(this.#needs, saved, this.#recorder.game.run)
  }

  #saved(): SavedRun {
    return { id: this.#id, recording: recordingOf(this.#recorder), rival: this.#rival }
  }
}
