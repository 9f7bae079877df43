import type { GameEvent } from '@retro/rules'
import { heistNotes } from './heist-notes.js'
import { type Note, slide, tune } from './note.js'

export type SoundEvent = GameEvent | { type: 'menu-moved' } | { type: 'menu-picked' }

/** A buzz for each syllable, pitched by its vowel; lower and falling when the robots are sneering. */
function speech(text: string, sneers: boolean): Note[] {
  return [...text.matchAll(/[AEIOUY]+/g)].map(({ 0: vowels, index }) => {
    const pitch = (sneers ? 95 : 140) + 18 * 'UOAEYI'.indexOf(vowels[0])
    return { ...slide('sawtooth', pitch, pitch * (sneers ? 0.75 : 1), 0.13, 0.6), after: index * 0.045 }
  })
}

export function notesFor(event: SoundEvent): Note[] {
  switch (event.type) {
    case 'player-fired':
      return [slide('square', 1300, 260, 0.12, 0.3)]
    case 'robot-fired':
      return [
        event.kind === 'lancer'
          ? slide('sawtooth', 1800, 500, 0.14, 0.3)
          : slide('sawtooth', 420, 160, 0.16, 0.3),
      ]
    case 'shot-stopped':
      return [slide('noise', 5000, 1500, 0.04, 0.2)]
    case 'robot-destroyed':
      return [slide('noise', 3200, 120, 0.4, 0.9), slide('square', 180, 40, 0.22, 0.35)]
    case 'player-died':
      return [
        slide('sawtooth', 900, 45, 1),
        slide('square', 930, 60, 0.8, 0.25),
        slide('noise', 6000, 200, 0.7),
      ]
    case 'shield-sparked':
      return [slide('sawtooth', 70, 60, 0.25, 0.7), slide('noise', 7000, 3000, 0.2, 0.4)]
    case 'player-spawned':
      return [slide('triangle', 220, 1100, 0.3)]
    case 'extra-life':
      return tune('square', [7, 10, 19, 15, 17, 22], 0.08)
    case 'room-started':
      return [slide('square', 110, 55, 0.12), slide('noise', 900, 150, 0.2)]
    case 'room-cleared':
      return tune('square', [3, 7, 10, 15], 0.08)
    case 'room-left':
      return speech(event.taunt, event.fled)
    case 'warden-warning':
      return tune('sawtooth', [-2, -8], 0.16)
    case 'warden-entered':
      return [slide('sawtooth', 55, 220, 0.7, 0.6)]
    case 'warden-bounced':
      return [slide('triangle', 130, 45, 0.14, 1)]
    case 'lock-cursor':
    case 'menu-moved':
      return tune('square', [3], 0.03, 0.2)
    case 'menu-picked':
      return tune('square', [3, 15], 0.05, 0.25)
    case 'lock-letter':
      return tune('triangle', [10, 17], 0.06, 0.6)
    case 'lock-hurry':
      return tune('square', [14], 0.06, 0.3)
    case 'lock-wrong':
      return [slide('sawtooth', 120, 85, 0.45, 0.6)]
    case 'lock-cracked':
      return tune('square', [0, 4, 7, 12, 16, 19], 0.06)
    case 'lock-timed-out':
      return tune('sawtooth', [-5, -9, -14], 0.16)
    case 'tally-count':
      return tune('square', [12], 0.025, 0.25)
    case 'tally-bonus':
      return tune('square', [7, 12, 7, 12, 19], 0.08)
    case 'game-over':
      return tune('triangle', [-2, -5, -9, -10, -14], 0.2, 0.8)
    default:
      return heistNotes(event)
  }
}
