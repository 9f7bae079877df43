import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import {
  type AnyRun,
  BEGINNER,
  CLASSIC_RULES,
  canPlay,
  EXPERT,
  HEIST_RULES,
  type PlayOut,
  parseRecording,
  playOut,
  recordingOf,
} from '@retro/rules'

const GAMES: Record<string, PlayOut<AnyRun>> = {
  beginner: { rules: CLASSIC_RULES, seed: 'beginner', skills: [BEGINNER] },
  expert: { rules: CLASSIC_RULES, seed: 'expert', skills: [EXPERT] },
  'two-players': { rules: CLASSIC_RULES, seed: 'two players', skills: [EXPERT, BEGINNER] },
  'heist-expert': {
    rules: HEIST_RULES,
    seed: 'expert',
    player: 'pilot',
    skills: [EXPERT],
    until: ({ state }) => state.wave > 5,
  },
  'heist-two-players': { rules: HEIST_RULES, seed: 'two players', skills: [BEGINNER, BEGINNER] },
  'heist-continued': {
    rules: HEIST_RULES,
    seed: 'continued',
    skills: [BEGINNER],
    continued: { floor: 6, upgrades: ['seeker', 'ricochet', 'orbit', 'blast', 'slow'] },
  },
}

/** `record heist` records again every run whose name starts with that. */
const [again] = process.argv.slice(2)

const fileNamed = (name: string): URL => new URL(`../test/replays/${name}.json`, import.meta.url)

for (const [name, game] of Object.entries(GAMES)) {
  const file = fileNamed(name)
  const old = existsSync(file) ? parseRecording(readFileSync(file, 'utf8')) : undefined
  const isCurrent = old?.rules === game.rules
  // Recording over a run that the game can play would hide a change that breaks players' replays.
  if (isCurrent && !(again && name.startsWith(again))) {
    console.log(`${name}: kept.`)
    continue
  }
  if (old && !isCurrent && canPlay(old)) renameSync(file, fileNamed(`${old.rules.replace(' ', '-')}-${name}`))
  writeFileSync(file, `${JSON.stringify(recordingOf(playOut(game)))}\n`)
  console.log(`${name}: recorded.`)
}
