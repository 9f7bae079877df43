import {
  type BossAttack,
  type ClassicEvent,
  type Grade,
  HEIST_ROBOTS,
  type HeistEvent,
  type PickupKind,
  TICK_MS,
} from '@retro/rules'
import { delayed, hertz, type Note, slide, tune } from './note.js'

/** Each kill of a combo is the next of these, until they run out. */
const COMBO_STEPS = [0, 3, 5, 7, 10, 12, 15, 17, 19, 22, 24]

function boom(seconds: number, loudness: number): Note[] {
  return [slide('noise', 3800, 90, seconds, loudness), slide('sine', 160, 32, seconds * 0.7, loudness)]
}

/** It grows to its loudest just as the attack comes. */
function rising(wave: Note['wave'], from: number, to: number, seconds: number, loudness: number): Note {
  return { ...slide(wave, from, to, seconds, loudness), swell: 0.6, hold: 0.92 }
}

const PICKUPS: Record<PickupKind, Note[]> = {
  coin: tune('square', [17, 24], 0.04, 0.28),
  gem: tune('triangle', [19, 24, 28, 31], 0.045, 0.55),
  cash: [slide('hiss', 4000, 4000, 0.07, 0.5), ...delayed(0.06, ...tune('square', [22, 27, 34], 0.07, 0.25))],
  life: tune('triangle', [3, 7, 10, 15], 0.05, 0.6),
  key: [
    ...tune('square', [0, 7, 12, 15, 19], 0.06),
    ...delayed(0.3, slide('triangle', hertz(24), hertz(24), 0.6, 0.6)),
  ],
  'red-key': tune('square', [5, 12, 17], 0.07),
  'blue-key': tune('square', [7, 14, 19], 0.07),
}

const BOSS_PITCHES: Record<BossAttack, number> = { charge: 55, ring: 82, fan: 110, spiral: 147, summon: 196 }

const GRADES: Record<Grade, number[]> = {
  S: [3, 7, 10, 15, 19, 22, 27],
  A: [3, 7, 10, 15, 19],
  B: [3, 7, 10, 15],
  C: [3, 5, 7],
  D: [3, 2, 1],
}

export function heistNotes(event: Exclude<HeistEvent, ClassicEvent>): Note[] {
  switch (event.type) {
    case 'floor-started':
      return event.arena
        ? [...boom(0.9, 0.8), ...tune('sawtooth', [-22, -21, -22], 0.3, 0.5)]
        : [rising('noise', 200, 2400, 0.3, 0.4), ...delayed(0.3, ...tune('sine', [19, 15], 0.2, 0.5))]
    case 'gun-fired':
      return [
        slide('square', 1100 + 200 * event.player, 240, 0.08, 0.2),
        slide('hiss', 3000, 3000, 0.025, 0.2),
      ]
    case 'shot-bounced':
      return [slide('sine', 1500, 2900, 0.07, 0.22)]
    case 'shot-blocked':
      return [slide('square', 2100, 2000, 0.06, 0.16), slide('triangle', 3150, 3100, 0.14, 0.25)]
    case 'robot-woke':
      return tune('square', [5, 11], 0.045, 0.22)
    case 'robot-wound-up': {
      const { attack, windUp } = HEIST_ROBOTS[event.kind]
      const seconds = (windUp * TICK_MS) / 1000
      if (attack.type === 'lunge') return [rising('sawtooth', 90, 330, seconds, 0.5)]
      return [
        attack.shot === 'lance'
          ? rising('sine', 900, 2600, seconds, 0.3)
          : rising('triangle', 330, 990, seconds, 0.42),
      ]
    }
    case 'robot-attacked': {
      const { attack } = HEIST_ROBOTS[event.kind]
      if (attack.type === 'lunge')
        return [slide('noise', 900, 4500, 0.2, 1), slide('square', 330, 110, 0.1, 0.3)]
      return [
        attack.shot === 'lance'
          ? slide('sawtooth', 2400, 400, 0.2, 0.36)
          : slide('sawtooth', 460, 150, 0.14, 0.36),
      ]
    }
    case 'robot-hurt':
      return [slide('square', 320, 140, 0.05, 0.35), slide('noise', 4500, 900, 0.05, 0.45)]
    case 'robot-killed': {
      const step = COMBO_STEPS[Math.max(0, Math.min(event.combo, COMBO_STEPS.length) - 1)]
      return [...boom(0.3, 0.8), ...delayed(0.03, ...tune('square', [step, step + 7], 0.055, 0.26))]
    }
    case 'combo-ended':
      return event.hits > 2 ? tune('triangle', [19, 12, 7], 0.05, 0.35) : []
    case 'blast':
      return event.cause === 'respawn'
        ? [slide('sine', 90, 700, 0.35, 0.6), slide('hiss', 800, 6000, 0.35, 0.3)]
        : [...boom(0.65, 1), slide('square', 90, 30, 0.3, 0.35)]
    case 'crate-broken':
      return [slide('noise', 1800, 300, 0.14, 0.8), ...tune('triangle', [-12, -17], 0.04, 0.6)]
    case 'picked-up':
      return PICKUPS[event.kind]
    case 'door-opened':
      return [
        slide('square', 140, 90, 0.06),
        ...delayed(0.08, slide('noise', 500, 3000, 0.35), ...tune('triangle', [7, 12], 0.1)),
      ]
    case 'door-refused':
      return tune('square', [-20, -20], 0.11, 0.3).map((note) => ({ ...note, seconds: 0.08 }))
    case 'shield-broken':
      return [slide('hiss', 6000, 1500, 0.35, 0.6), ...tune('triangle', [31, 25, 20, 13], 0.04, 0.6)]
    case 'shield-ready':
      return [slide('sine', 500, 1500, 0.15, 0.4), ...delayed(0.15, ...tune('sine', [22], 0.2))]
    case 'player-warped':
      return [slide('sine', 1600, 200, 0.12), ...delayed(0.12, slide('sine', 200, 1600, 0.12))]
    case 'lasers-changed':
      return {
        warning: tune('sine', [21, 21, 21], 0.14, 0.25).map((note) => ({ ...note, seconds: 0.06 })),
        on: [slide('sawtooth', 118, 122, 0.35, 0.3), slide('hiss', 5000, 7000, 0.15, 0.25)],
        off: [slide('triangle', 480, 90, 0.18, 0.3)],
      }[event.phase]
    case 'boss-wound-up':
      return [1, 1.5, 2.02].map((partial) => {
        const pitch = BOSS_PITCHES[event.attack] * partial
        return rising('sawtooth', pitch, pitch * 3, 0.7, 0.24)
      })
    case 'boss-attacked':
      return [slide('square', BOSS_PITCHES[event.attack] * 4, 50, 0.2, 0.4), slide('noise', 2200, 300, 0.18)]
    case 'boss-crashed':
      return [...boom(0.8, 1), slide('square', 70, 45, 0.4)]
    case 'boss-hurt':
      return [slide('square', 190, 110, 0.07, 0.35), slide('triangle', 1240, 1180, 0.08, 0.25)]
    case 'boss-changed':
      return [
        ...boom(0.7, 0.8),
        ...[1, 1.06].map((clash) => ({
          ...slide('sawtooth', 70 * clash, 70 * event.phase * clash, 1, 0.4),
          vibrato: 200,
        })),
      ]
    case 'boss-beaten':
      return [
        slide('sawtooth', 700, 35, 2, 0.4),
        ...[0, 0.4, 0.75, 1.1, 1.45].flatMap((time) => delayed(time, ...boom(0.35, 0.7))),
      ]
    case 'boss-burst':
      return [...boom(1.3, 1), ...delayed(0.4, ...tune('square', [2, 6, 9, 14, 9, 14, 18, 21], 0.1))]
    case 'vault-reached':
      return [
        ...tune('square', [-14, -12, -9], 0.12, 0.35).map((note) => ({ ...note, seconds: 0.05 })),
        ...delayed(0.4, ...boom(0.3, 0.6), ...tune('triangle', [3, 10, 15], 0.05, 0.5)),
      ]
    case 'tally-grade':
      return [...boom(0.18, 0.7), ...delayed(0.12, ...tune('square', GRADES[event.grade], 0.08))]
    case 'upgrade-offered':
      return tune('triangle', [7, 12, 16], 0.1, 0.55)
    case 'upgrade-cursor':
      return tune('triangle', [15], 0.04, 0.5)
    case 'upgrade-taken':
      return [
        slide('sawtooth', 180, 1400, 0.22, 0.25),
        ...delayed(0.18, ...tune('square', [12, 16, 19, 24], 0.06)),
      ]
  }
}
