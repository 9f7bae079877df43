import type { Frame } from '../input/press.js'
import { BACK, MenuScreen } from '../menus/menu-screen.js'
import { enterOwedRuns } from '../play/index.js'
import { KEPT_ROWS } from '../scores/index.js'
import type { Host } from '../shell/host.js'
import type { MenuItem } from '../shell/menu-item.js'
import type { Route } from '../shell/route.js'
import type { Line, Sheet, TableRow } from '../shell/sheet.js'
import { wordLines } from '../spelling/index.js'
import { NOT_STORED } from '../storage/not-stored.js'
import type { Settings } from '../storage/settings.js'
import type { Belongings } from './belongings.js'
import { type MergePlan, merge } from './merge.js'

declare module '../shell/route.js' {
  interface Routes {
    import: { plan: MergePlan }
  }
}

const SETTING_NAMES: Record<keyof Settings, string> = {
  mode: 'mode',
  volume: 'volume',
  music: 'music',
  reducedMotion: 'motion',
  reducedFlashing: 'flashing',
  ghost: 'ghost',
  keys: 'keys',
  pads: 'gamepads',
  names: 'last names used',
}

function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 'S'}`
}

function named(settings: Partial<Settings>): string {
  return (Object.keys(settings) as (keyof Settings)[]).map((key) => SETTING_NAMES[key]).join(', ')
}

function changesOf({ tables, newLists, runs, ended, daily, days }: MergePlan): string[][] {
  return [
    ...newLists.map(({ name, words }) => [name, `+${count(words.length, 'WORD')}`]),
    ...tables.filter(({ added }) => added).map(({ title, added }) => [title, `+${count(added, 'SCORE')}`]),
    ...(runs.length > 0 ? [['SAVED GAMES', `+${count(runs.length, 'GAME')}`]] : []),
    ...(ended.length > 0 ? [['GAMES SINCE ENDED', `${ended.length}`]] : []),
    ...(daily ? [["TODAY'S BEST", `${daily.scores[0]}`]] : []),
    ...(days.length > 0 ? [['DAILY HEISTS', `+${count(days.length, 'DAY')}`]] : []),
  ]
}

/** Shows what a backup, a table or a shared list would change, and then makes the change. */
export class ImportScreen extends MenuScreen {
  readonly name = 'import'
  readonly #belongings: Belongings
  readonly #plan: MergePlan
  readonly #changes: string[][]
  #takesClashes = false
  #isMerging = false

  constructor(host: Host, belongings: Belongings, plan: MergePlan) {
    super(host, plan.sharedList ? 'Add this list?' : 'Import this?')
    this.#belongings = belongings
    this.#plan = plan
    this.#changes = plan.sharedList ? [] : changesOf(plan)
  }

  override get summary(): string {
    return `${super.summary} ${this.#changes.map((cells) => `${cells.join(': ')}.`).join(' ')}`
  }

  override tick(frame: Frame): Route | undefined {
    return this.#isMerging ? undefined : super.tick(frame)
  }

  override sheet(): Sheet {
    const rows = this.#changes.map((cells): TableRow => ({ cells, tone: 'green' }))
    const widest = Math.max(...this.#changes.map(([, change]) => change.length))
    return { ...super.sheet(), tables: rows.length > 0 ? [{ widths: [0, widest], rows }] : [] }
  }

  protected override lines(): Line[] {
    const { sharedList, tables, ended, settings, clashes } = this.#plan
    if (sharedList) return [{ text: sharedList.name, tone: 'green' }, ...wordLines(sharedList.words)]
    const dropped = tables.reduce((sum, table) => sum + table.dropped, 0)
    const lines: (Line | false | '')[] = [
      !this.#hasNews && { text: 'There is nothing new in it.' },
      dropped > 0 && {
        text: `A table keeps ${KEPT_ROWS} rows, so the lowest ${dropped} will not be kept.`,
        tone: 'red',
      },
      dropped + ended.length === 0 && this.#hasNews && { text: 'All that is here stays.', tone: 'dim' },
      named(settings) && { text: `It sets: ${named(settings)}.` },
      named(clashes) && { text: `Set differently here: ${named(clashes)}.` },
    ]
    return lines.filter((line): line is Line => Boolean(line))
  }

  protected items(): MenuItem[] {
    const label = this.#plan.sharedList ? 'ADD IT' : 'IMPORT'
    const flip = (): void => {
      this.#takesClashes = !this.#takesClashes
    }
    const whose = this.#takesClashes ? "USE THE FILE'S SETTINGS" : 'KEEP MY SETTINGS'
    const items: (MenuItem | false | '')[] = [
      this.#hasNews && {
        id: 'yes',
        label: this.#isMerging ? 'SAVING…' : label,
        activate: () => this.#merge(),
      },
      named(this.#plan.clashes) && { id: 'clashes', label: `< ${whose} >`, activate: flip, adjust: flip },
      { ...BACK, label: this.#hasNews ? 'CANCEL' : 'BACK' },
    ]
    return items.filter((item): item is MenuItem => Boolean(item))
  }

  get #hasNews(): boolean {
    const { sharedList, settings, clashes } = this.#plan
    return Boolean(sharedList || this.#changes.length > 0 || named({ ...settings, ...clashes }))
  }

  async #merge(): Promise<void> {
    const { host } = this
    const { sharedList } = this.#plan
    this.#isMerging = true
    const isStored = await merge(this.#belongings, this.#plan, this.#takesClashes)
    await enterOwedRuns(this.#belongings)
    this.#isMerging = false
    host.go({ to: 'back' }, this)
    if (sharedList) host.go({ to: 'list', id: sharedList.id })
    if (!isStored) host.notify(NOT_STORED)
    else if (!sharedList) host.notify('Imported.')
  }
}
