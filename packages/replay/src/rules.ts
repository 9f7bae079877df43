import { checkFunction, checkInteger, checkNonEmpty, checkObject } from '@retro/core'
import { fieldsOf } from './inputs/field.js'

/** An hour at 60 steps a second. */
const DEFAULT_MAX_STEPS = 216_000

/** Each field of a step's input: `'button'` for true or false, or the least and the greatest of its whole numbers. */
export type InputShape = Readonly<Record<string, 'button' | readonly [min: number, max: number]>>

type ValueOf<Field> = Field extends 'button' ? boolean : number

/** What a game's `step` gets, for an `input` that is declared `as const`. */
export type InputOf<Shape extends InputShape> = {
  -readonly [Name in keyof Shape]: ValueOf<Shape[Name]>
}

/** How a game ended. It must be JSON. */
export interface Result {
  /** A finite number. */
  score: number
  /** What orders equal scores, such as the time taken. */
  tieBreak?: number
  /** Anything else to show beside the score, such as the level reached. */
  details?: unknown
}

/** One game, from its first step. The same setup and inputs must always give the same game. */
export interface Game<Input = never> {
  /** Plays one step. What it returns, such as the step's events, is passed on to the caller. */
  step(input: Input): unknown
  /** Undefined until the game ends. */
  readonly result?: Result | undefined
  /** All of the game's state, in a value that later steps do not change. With `restore`, it makes seeking quick. */
  snapshot?(): unknown
  /** Goes to a snapshot of a game that had the same setup. */
  restore?(snapshot: unknown): void
}

/** All that a game may depend on, besides its inputs. */
export interface Setup {
  /** For the game's random numbers. */
  seed: string | number
  /** Who plays. A run cannot be passed off as another's if random numbers drawn from this change its result. */
  player?: string
  /** Any JSON. In a replay a stranger may have written it, so `start` must check it. */
  options?: unknown
}

/** What {@link defineRules} takes. */
export interface RulesDefinition<Shape extends InputShape, Played extends Game<InputOf<Shape>>> {
  /** A replay plays only under its own name, so give a new one whenever the rules change. */
  name: string
  /** What a player can do in one step. A range holds at most 2⁵³ - 1 numbers. */
  input: Shape
  /** Makes a new game. */
  start(setup: Setup): Played
  /** The longest run that can be verified, watched or resumed. Default: 216,000, an hour at 60 a second. */
  maxSteps?: number
}

/** A game's rules, from {@link defineRules}. */
export type Rules<
  Shape extends InputShape = InputShape,
  Played extends Game<InputOf<Shape>> = Game<InputOf<Shape>>,
> = Readonly<Required<RulesDefinition<Shape, Played>>>

/** As a function, and not a method, so that TypeScript refuses a `step` that needs more than the input has. */
type TakesInput<Shape extends InputShape> = { step: (input: InputOf<Shape>) => unknown }

/** Describes a game, so that it can be recorded, played back and verified. */
export function defineRules<
  const Shape extends InputShape,
  Played extends Game<InputOf<Shape>> & TakesInput<Shape>,
>(definition: RulesDefinition<Shape, Played>): Rules<Shape, Played> {
  return readRules(definition)
}

/** Checks them, and fills in the default. */
export function readRules<Shape extends InputShape, Played extends Game<InputOf<Shape>>>(
  definition: RulesDefinition<Shape, Played>,
): Rules<Shape, Played> {
  const { name, input, start, maxSteps = DEFAULT_MAX_STEPS } = checkObject('rules', definition)
  fieldsOf(input)
  return Object.freeze({
    name: checkNonEmpty('name', name),
    input,
    start: checkFunction('start', start),
    maxSteps: checkInteger('maxSteps', maxSteps, 1),
  })
}
