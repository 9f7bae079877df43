import type { AnyScene } from '../flow/scene.js'
import type { Look } from './look.js'
import type { ReadOnly } from './read-only.js'
import { drawAttract } from './screens/attract.js'
import { drawCode } from './screens/code.js'
import { drawNameEntry } from './screens/name.js'
import { drawPaused } from './screens/paused.js'
import { drawReplay } from './screens/replay.js'
import { drawPlay } from './screens/run.js'
import { drawScores } from './screens/scores.js'
import { drawSettings } from './screens/settings.js'

export function drawScene(look: Look, scene: ReadOnly<AnyScene>): void {
  if (scene.kind === 'attract') drawAttract(look, scene)
  else if (scene.kind === 'play') drawPlay(look, scene)
  else if (scene.kind === 'code') drawCode(look, scene)
  else if (scene.kind === 'paused') drawPaused(look, scene)
  else if (scene.kind === 'name') drawNameEntry(look, scene)
  else if (scene.kind === 'scores') drawScores(look, scene)
  else if (scene.kind === 'replay') drawReplay(look, scene)
  else drawSettings(look, scene)
}
