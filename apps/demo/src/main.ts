import { element } from '@retro/page'
import { MAX_SEED_LENGTH, Pilot } from '@retro/rules'
import { everyFrame } from '@retro/timer'
import { Synth } from './audio/synth.js'
import { Deadbolt } from './deadbolt.js'
import { Controls } from './input/controls.js'
import { Gamepads } from './input/gamepads.js'
import { Keyboard } from './input/keyboard.js'
import { Touch } from './input/touch.js'
import { SheetView } from './menus/sheet-view.js'
import { openOnline } from './online/open-online.js'
import { isReplayLink } from './online/places.js'
import { Canvas } from './render/canvas.js'
import { fitToWindow, toCanvas } from './render/viewport.js'
import { openStored } from './services.js'
import { offerFullScreen } from './shell/full-screen.js'
import { gameLoop } from './shell/game-loop.js'
import { workOffline } from './shell/offline.js'
import { onFocusLost, showScreen } from './shell/page.js'
import { ListForm } from './spelling/list-form.js'
import { isListLink } from './spelling/list-link.js'
import { openBrowserStorage } from './storage/browser-storage.js'
import { browserFiles, onFileDropped } from './storage/files.js'
import { View } from './view.js'

function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (word) => word.toString(36)).join('')
}

/** Resolves to a function that tells whether a reload would cost the player nothing. */
async function start(): Promise<() => boolean> {
  const query = new URLSearchParams(location.search)
  const canvas = element('game', HTMLCanvasElement)
  const isCalm = matchMedia('(prefers-reduced-motion)').matches
  const browser = openBrowserStorage()
  const sheets = new SheetView(element('sheets', HTMLElement), (press) => touch.tap(press))
  const [view, stored, online] = await Promise.all([
    Canvas.open(canvas).then((opened) => new View(opened, sheets)),
    openStored(browser, { reducedMotion: isCalm, reducedFlashing: isCalm }),
    openOnline(browser),
  ])

  const app = new Deadbolt(
    {
      ...stored,
      online,
      listForm: new ListForm(),
      address: new URL(location.pathname, location.href).href,
      language: navigator.language,
      files: browserFiles,
      newId: randomId,
      newSeed: () => query.get('seed')?.slice(0, MAX_SEED_LENGTH) || randomId(),
    },
    (id, side) => sheets.itemBeside(id, side),
  )
  const touch: Touch = new Touch((x, y) => view.painter.pressAt(toCanvas(canvas, x, y)))
  const controls = new Controls(
    {
      keyboard: new Keyboard(() => app.settings.keys),
      pad: new Gamepads(() => app.settings.pads),
      touch,
    },
    matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard',
  )
  const synth = new Synth(() => app.settings)
  const loop = gameLoop(app, controls, (sounds) => synth.play(sounds))

  // Safari opens a file chooser, or writes to the clipboard, only inside the tap or key press that asks.
  addEventListener('click', loop.answerMenu)
  addEventListener('keydown', ({ repeat }) => repeat || loop.answerMenu())

  const interrupt = (): void => app.interrupt()
  fitToWindow(view.magnifier, interrupt)
  offerFullScreen(interrupt)
  onFocusLost(interrupt)
  canvas.addEventListener('webglcontextlost', interrupt)
  onFileDropped((file) => app.open(file))
  const openLink = (): void => {
    const { hash, pathname, search } = location
    if (!isListLink(hash) && !isReplayLink(hash)) return
    void app.open(hash)
    // Or each reload would open it again.
    history.replaceState(null, '', pathname + search)
  }
  addEventListener('hashchange', openLink)
  openLink()

  everyFrame((dt) => {
    loop.update(dt)
    synth.update(app.music)
    view.draw(app)
    showScreen(app.screen.name, app.summary)
  })
  // For the console, the browser tests and the benchmarks.
  if (query.has('inspect')) Object.assign(globalThis, { deadbolt: { app, view, loop, Pilot } })
  return () => app.canRestart
}

start()
  .catch((error) => {
    // Until the first screen shows, boot.js puts any error on the page. A newer version may mend it.
    reportError(error)
    return () => true
  })
  // A sandboxed frame or a page on plain http may have no service worker, and plays online.
  .then((canRestart) => (import.meta.env.PROD ? workOffline(canRestart).catch(() => {}) : undefined))
