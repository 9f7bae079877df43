import { animate, easeInQuad, easeOutBack } from '@retro/timer'
import { isShip, type Ship } from '../rules/ships.js'
import { element, pageTweens, reveal, setText } from './element.js'
import { shipIcon } from './ship-icon.js'

const menu = element('menu')
const panel = reveal(menu)
const ships = [...element('ships').querySelectorAll('input')]
for (const input of ships)
  if (isShip(input.value)) input.insertAdjacentHTML('afterend', shipIcon(input.value))

// A fire key that is still held must not press a button.
menu.addEventListener('keydown', (event) => event.repeat && event.code === 'Space' && event.preventDefault())

export const chosenShip = (): Ship => ships.find(({ checked }) => checked)?.value as Ship

/** Opening and closing can interrupt each other, since the newest tween wins. */
export function openMenu(headline: string, canContinue: boolean): void {
  setText('headline', headline)
  setText('play', canContinue ? 'START AGAIN' : 'PLAY')
  element('continue').hidden = !canContinue
  menu.inert = false
  element(canContinue ? 'continue' : 'play').focus({ preventScroll: true })
  pageTweens.add(animate(panel, { shown: 1 }, { duration: 400, ease: easeOutBack }))
}

export function closeMenu(): void {
  menu.inert = true
  pageTweens.add(animate(panel, { shown: 0 }, { duration: 160, ease: easeInQuad }))
}
