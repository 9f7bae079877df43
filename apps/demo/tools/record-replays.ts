import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { BEGINNER, CLASSIC_RULES, EXPERT, type PlayOut, playOut } from '@retro/deadbolt'

const GAMES: Record<string, PlayOut> = {
  beginner: { seed: 'beginner', skills: [BEGINNER] },
  expert: { seed: 'expert', skills: [EXPERT] },
  'two-players': { seed: 'two players', skills: [EXPERT, BEGINNER] },
}

for (const [name, game] of Object.entries(GAMES)) {
  const file = new URL(`../test/replays/${name}.json`, import.meta.url)
  // Recording over a run of the same rules would hide a change that breaks players' replays.
  if (existsSync(file) && JSON.parse(readFileSync(file, 'utf8')).rules === CLASSIC_RULES) {
    console.log(`${name}: kept. Raise CLASSIC_RULES to record it again.`)
  } else {
    writeFileSync(file, `${JSON.stringify(playOut(game).toRecording())}\n`)
    console.log(`${name}: recorded.`)
  }
}
