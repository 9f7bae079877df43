import { HEIST_RULES, type Recording } from '@retro/rules'
import type { MenuItem } from '../shell/menu-item.js'
import type { Rival } from '../shell/rivalry.js'
import type { Route } from '../shell/route.js'

/** A retry is raced from the floor where it began. */
export function raceRoute(rival: Rival): Route {
  const { seed, options } = rival.recording
  return { to: 'play', mode: 'heist', seed, ...options, rival }
}

/** RACE, for any one-player Heist. */
export function raceItems(name: string, recording: Recording | undefined): MenuItem[] {
  if (recording?.rules !== HEIST_RULES || recording.options.players !== 1) return []
  return [{ id: 'race', label: 'RACE THIS RUN', route: raceRoute({ name, recording }) }]
}
