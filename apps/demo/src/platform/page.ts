/** One of the elements that index.html declares. */
export function element<T extends HTMLElement>(id: string, type: new () => T): T {
  const found = document.getElementById(id)
  if (!(found instanceof type)) throw new Error(`The page has no ${type.name} #${id}.`)
  return found
}

/** Names the screen for the style sheet, and tells screen readers what has changed on it. */
export function showScreen(name: string, summary: string): void {
  const { dataset } = document.body
  const region = element('announcer', HTMLElement)
  if (dataset.screen !== name) dataset.screen = name
  if (region.textContent !== summary) region.textContent = summary
}

/** `dt` is the ms since the frame before. */
export function everyFrame(listener: (dt: number) => void): void {
  let last: number | undefined
  requestAnimationFrame(function onFrame(now) {
    requestAnimationFrame(onFrame)
    listener(now - (last ?? now))
    last = now
  })
}

export function onFocusLost(listener: () => void): void {
  addEventListener('blur', listener)
  addEventListener('pagehide', listener)
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) listener()
  })
}
