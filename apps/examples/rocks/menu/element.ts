import { TimeGroup } from '@retro/timer'

export const element = <Found extends HTMLElement>(id: string): Found => document.getElementById(id) as Found

export function setText(id: string, text: string): void {
  if (element(id).textContent !== text) element(id).textContent = text
}

/** The tweens of the page round the game. */
export const pageTweens = new TimeGroup()

/** Gives an element a number to tween: 0 is gone, and 1 is in its place. The style sheet does the rest. */
export function reveal({ style }: HTMLElement): { shown: number } {
  style.setProperty('--shown', '0')
  return {
    get shown() {
      return Number(style.getPropertyValue('--shown'))
    },
    set shown(value) {
      style.setProperty('--shown', `${value}`)
    },
  }
}
