import { fieldsOf } from './inputs/field.js'
import { InputWriter } from './inputs/input-writer.js'
import { makeReplay, type Replay } from './replay.js'
import {
  type Game,
  type InputOf,
  type InputShape,
  type Result,
  type Rules,
  readRules,
  type Setup,
} from './rules.js'

/** Makes a replay from each step's input without playing it, to bring in a recording of another format. */
export function replayOf<Shape extends InputShape, Played extends Game<InputOf<Shape>>>(
  rules: Rules<Shape, Played>,
  run: Setup & { result?: Result },
  inputs: Iterable<Partial<InputOf<Shape>>>,
): Replay {
  const { name, input } = readRules(rules)
  const writer = new InputWriter(fieldsOf(input))
  for (const each of inputs) writer.add(writer.tidy(each))
  return makeReplay(name, run, writer, run?.result)
}
