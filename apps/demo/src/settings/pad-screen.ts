import { TICKS_PER_SECOND } from '@retro/rules'
import { PAD_CONTROLS, type PadMap } from '../input/pad-map.js'
import type { Frame, Press } from '../input/press.js'
import { BACK, MenuScreen } from '../menus/menu-screen.js'
import type { Host } from '../shell/host.js'
import type { MenuItem } from '../shell/menu-item.js'
import type { Route } from '../shell/route.js'
import type { Line, Sheet } from '../shell/sheet.js'

/** Every button is taken as an answer, so waiting is how a pad alone gets out. */
const GIVE_UP_TICKS = 8 * TICKS_PER_SECOND

/** Learns a pad's buttons, by asking for each control in turn. */
export class PadScreen extends MenuScreen {
  readonly name = 'settings'
  #lesson: { pad?: string; map: PadMap; idleTicks: number } | null = null
  #news = 'For a pad whose buttons are wrong or dead.'

  constructor(host: Host) {
    super(host, 'Gamepad', 'pad')
  }

  override tick(frame: Frame): Route | undefined {
    const lesson = this.#lesson
    if (!lesson) return super.tick(frame)
    const signal = frame.presses.find((press) => press.signal)?.signal
    const cancels = frame.presses.some(({ code, isTap }) => code ?? isTap)
    if (cancels || ++lesson.idleTicks > GIVE_UP_TICKS) this.#end('Nothing was changed.')
    else if (signal) this.#learn(signal)
    return undefined
  }

  override sheet(): Sheet {
    return { ...super.sheet(), covers: 'question', canLeave: false }
  }

  protected items(): MenuItem[] {
    if (this.#lesson) return [{ id: 'cancel', label: 'CANCEL' }]
    const begin = (): void => {
      this.#lesson = { map: {}, idleTicks: 0 }
    }
    const reset = (): void => {
      void this.host.changeSettings({ pads: {} })
      this.#end('Every pad has its usual buttons.')
    }
    return [
      { id: 'learn', label: 'SET UP A PAD', activate: begin },
      { id: 'reset', label: 'RESET PADS', activate: reset },
      BACK,
    ]
  }

  protected override lines(): Line[] {
    if (!this.#lesson) return [{ text: this.#news, tone: 'dim' }]
    const control = PAD_CONTROLS[Object.keys(this.#lesson.map).length]
    return [{ text: 'On the pad, press' }, { text: control.toUpperCase(), tone: 'green', big: true }]
  }

  #learn({ pad, name }: NonNullable<Press['signal']>): void {
    const lesson = this.#lesson
    if (!lesson || name in lesson.map || (lesson.pad ?? pad) !== pad) return
    const learnt = Object.keys(lesson.map).length
    const map = { ...lesson.map, [name]: PAD_CONTROLS[learnt] }
    this.#lesson = { pad, map, idleTicks: 0 }
    this.host.sound({ type: 'menu-picked' })
    if (learnt + 1 < PAD_CONTROLS.length) return
    void this.host.changeSettings(({ pads }) => ({ pads: { ...pads, [pad]: map } }))
    this.#end('The pad is set up.')
  }

  #end(news: string): void {
    this.#lesson = null
    this.#news = news
  }
}
