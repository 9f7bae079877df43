/** A value together with the code that gives it. */
export class Written<Value> {
  constructor(
    readonly value: Value,
    readonly code: string,
  ) {}
}

type Values<Options> = {
  [Name in keyof Options]: Options[Name] extends Written<infer Value> ? Value : Options[Name]
}

export function literal(value: unknown): string {
  if (value instanceof Written) return value.code
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`
  if (typeof value !== 'object' || value === null) return JSON.stringify(value)
  return `{ ${Object.entries(value)
    .map(([name, item]) => `${name}: ${literal(item)}`)
    .join(', ')} }`
}

/** Options to pass and to show, made from one object so that the two cannot differ. */
export function written<const Options extends object>(options: Options): Written<Values<Options>> {
  const entries = Object.entries(options).filter(([, value]) => value !== undefined)
  const values = entries.map(([name, value]) => [name, value instanceof Written ? value.value : value])
  const lines = entries.map(([name, value]) => `  ${name}: ${literal(value)},\n`)
  return new Written(Object.fromEntries(values), `{\n${lines.join('')}}`)
}

export function program(imports: string[], lines: string[]): string {
  return `import {\n  ${imports.sort().join(', ')},\n} from '@retro/seeded-maze'\n\n${lines.join('\n')}`
}
