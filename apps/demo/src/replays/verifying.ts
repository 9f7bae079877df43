import { Playback, toRecording, verify } from '@retro/rules'
import { TICKS_PER_PIECE, type Work } from '../menus/loading-screen.js'

declare module '../shell/route.js' {
  interface Routes {
    verified: { playback: Playback; owner?: string }
  }
}

/** A table's recording can come from an import, so each is checked, and a bad one throws a `ReplayError`. */
export function* verifying(recording: unknown, owner?: string): Work {
  const playback = new Playback(toRecording(recording))
  while (!playback.ended) {
    playback.seek(playback.run.state.tick + TICKS_PER_PIECE)
    yield playback.run.state.tick / playback.length
  }
  verify(playback)
  playback.seek(0)
  return { to: 'verified', playback, owner }
}
