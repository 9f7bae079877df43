import { playbackOf, type Recording, type RunPlayback, toRecording, verifyPlayback } from '@retro/rules'
import { TICKS_PER_PIECE, type Work } from '../menus/loading-screen.js'

declare module '../shell/route.js' {
  interface Routes {
    verified: { playback: RunPlayback; recording: Recording; owner?: string }
  }
}

/** A table's recording can come from an import, so each is checked, and a bad one throws a `ReplayError`. */
export function* verifying(stored: unknown, owner?: string): Work {
  const recording = toRecording(stored)
  const playback = playbackOf(recording)
  while (!playback.done) {
    playback.seek(playback.position + TICKS_PER_PIECE)
    yield playback.position / playback.length
  }
  verifyPlayback(playback, recording)
  playback.seek(0)
  return { to: 'verified', playback, recording, owner }
}
