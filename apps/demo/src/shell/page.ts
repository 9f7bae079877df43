import { element } from '@retro/page'

/** Replaces only the sentences that changed, as a screen reader reads out whatever is replaced. */
function announce(region: HTMLElement, summary: string): void {
  const sentences = summary.split(/(?<=[.?] )/)
  for (const old of [...region.children]) if (!sentences.includes(old.textContent)) old.remove()
  sentences.forEach((textContent, index) => {
    const there = region.children.item(index)
    if (there?.textContent !== textContent)
      region.insertBefore(Object.assign(document.createElement('span'), { textContent }), there)
  })
  while (region.children.length > sentences.length) region.lastElementChild?.remove()
}

/** Names the screen for the style sheet, and tells screen readers what has changed on it. */
export function showScreen(name: string, summary: string): void {
  const region = element('announcer', HTMLElement)
  if (document.body.dataset.screen !== name) {
    document.body.dataset.screen = name
    region.replaceChildren()
  }
  if (region.textContent !== summary) announce(region, summary)
}

export function onFocusLost(listener: () => void): void {
  addEventListener('blur', listener)
  addEventListener('pagehide', listener)
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) listener()
  })
}
