import {
  HEIST_ROBOT_KINDS,
  HEIST_ROBOTS,
  HEIST_RULES,
  type HeistRun,
  type HeistState,
  levelOf,
  MAX_UPGRADE_LEVEL,
  type Offer,
  TICK_MS,
} from '@retro/rules'
import { formatTime } from '@retro/timer'
import { HEIST_ROBOT_ART } from '../../art/robots/heist.js'
import type { Music } from '../../audio/music/band.js'
import type { Key } from '../../shell/sheet.js'
import type { Mode } from '../mode.js'
import { drawBriefing } from './briefing.js'
import { describeHeist } from './summary.js'
import { heldUpgrades, upgradeTerm } from './upgrade-terms.js'

/** By the floor reached. The last is for every floor after it. */
const STANDINGS = [
  'SHOPLIFTER',
  'PICKPOCKET',
  'PROWLER',
  'CAT BURGLAR',
  'SAFECRACKER',
  'JEWEL THIEF',
  'PHANTOM',
  'MASTERMIND',
  'LEGEND',
]

function music({ state: { over, stage, floor, boss, warden } }: HeistRun): Music | null {
  if (over || stage === 'vault') return null
  if (stage !== 'floor') return { song: 'quiet' }
  if (!floor.arena) return { song: floor.kind, isUrgent: warden !== null }
  if (!boss) return warden ? { song: 'boss', isUrgent: true } : { song: 'quiet' }
  return boss.pose === 'dying' ? null : { song: 'boss', isUrgent: boss.phase === 3 }
}

function offerKeys({ upgrades }: HeistState, { choices, cursor, taken }: Offer): Key[] {
  return choices.map((id, index) => {
    const { name, text } = upgradeTerm(id, index === taken ? upgrades : [...upgrades, id])
    const isSpent = index !== taken && levelOf(upgrades, id) === MAX_UPGRADE_LEVEL
    const isDimmed = taken !== null && index !== taken
    return {
      text: name,
      detail: isSpent ? 'AT ITS BEST: TAKE A LIFE' : text,
      icon: id,
      tone: isDimmed ? 'dim' : 'gold',
      isOn: index === (taken ?? cursor),
      press: { code: `Digit${index + 1}` },
    }
  })
}

export const HEIST: Mode<HeistRun> = {
  name: 'heist',
  rules: HEIST_RULES,
  pitch: ['TAKE THE KEY. CRACK THE VAULT.', 'OUTRUN THE WARDEN.'],
  spokenPitch: 'Heist. Take the key, crack the vault, and outrun the Warden.',
  legend: HEIST_ROBOT_KINDS.map((kind) => ({
    art: HEIST_ROBOT_ART[kind],
    points: HEIST_ROBOTS[kind].points,
  })),
  showcase: [
    { floor: 2, upgrades: ['spread', 'ricochet'] },
    { floor: 3, upgrades: ['rapid', 'blast', 'orbit'] },
    { floor: 4, upgrades: ['spread', 'rapid', 'pierce'] },
    { floor: 5, upgrades: ['ricochet', 'rapid', 'blast', 'magnet'] },
  ],
  hitStops: { 'robot-killed': 2, 'shield-broken': 4, 'player-died': 7, 'boss-changed': 8, 'boss-beaten': 12 },
  briefing: {
    // The thief has come down the rope, and is still protected.
    tick: 48,
    spoken:
      'Floor 1, offices. Follow the arrow to the key, outrun the Warden, and crack the vault. Move to begin.',
    draw: (context, { state }, age) => drawBriefing(context, state, age),
  },
  describe: describeHeist,
  music,
  ending: ({ state, continuation }) => ({
    waves: state.players.map(() => state.wave),
    standing: STANDINGS[Math.min(state.wave, STANDINGS.length) - 1],
    totals: {
      FLOOR: `${state.wave}`,
      ROBOTS: `${state.kills}`,
      COMBO: `${state.bestCombo}`,
      TIME: formatTime(state.tick * TICK_MS, { round: 'down' }),
    },
    upgrades: state.upgrades,
    // On the first floor, a new game is the same offer and keeps the retry.
    retry: state.wave > 1 ? continuation : null,
  }),
  offer({ state }) {
    const { offer, players } = state
    if (!offer) return undefined
    return {
      seats: players.map(() => ({ cursor: offer.cursor, status: 'playing' })),
      isShared: true,
      sheet: { covers: 'part', choices: offerKeys(state, offer) },
    }
  },
  openOffer: ({ state: { offer } }) => (offer?.taken === null ? offer : null),
  isGraded: ({ tally }) => Boolean(tally?.sheet?.counter.grade),
  held: ({ state }) => heldUpgrades(state.upgrades),
}
