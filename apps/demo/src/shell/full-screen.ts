import { element } from '@retro/page'

/** Letters are for moving, firing and names, and F11 is the browser's. */
function asksForFullScreen({ code, altKey }: KeyboardEvent): boolean {
  return code === (altKey ? 'Enter' : 'F4')
}

function toggle(): void {
  // A browser that refuses leaves the game as it was.
  ;(document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen()
  ).catch(() => {})
}

/** A browser grants full screen only inside a click or a key press, so these do not wait for a tick. */
export function offerFullScreen(onLeft: () => void): void {
  if (!document.fullscreenEnabled) return
  const button = element('full-screen', HTMLButtonElement)
  button.hidden = false
  button.addEventListener('click', toggle)
  // With the focus, Space would press it again.
  button.addEventListener('mousedown', (event) => event.preventDefault())
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!asksForFullScreen(event)) return
    event.preventDefault()
    event.stopImmediatePropagation()
    if (!event.repeat) toggle()
  }
  addEventListener('keydown', onKeyDown, { capture: true })
  // The browser keeps the Escape that leaves it, which a player means as a pause.
  document.addEventListener('fullscreenchange', () => document.fullscreenElement || onLeft())
}
