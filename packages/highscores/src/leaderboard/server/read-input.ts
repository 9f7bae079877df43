import { HttpError } from './errors.js'

/** What a request holds, before it is checked. Each field has the type that its check will ask for. */
export interface Input {
  board: string
  player: string
  players: string[]
  name: string
  score: number
  tieBreak?: number
  details?: unknown
  data?: unknown
  id?: string
  age?: number
  period?: 'all'
  at?: number
  ago?: number
  limit?: number
  offset?: number
  distance?: number
}

/** The largest `data`, with room for the other fields and for escapes. */
const MAX_BYTES = 384 * 1024
const NUMBERS = ['at', 'ago', 'limit', 'offset', 'distance']

export function readQuery({ searchParams }: URL): Input {
  const input: Record<string, string | number> = Object.fromEntries(searchParams)
  for (const name of NUMBERS) {
    // Anything else stays text, for its check to refuse.
    if (/^\d+(\.\d+)?$/.test(`${input[name]}`)) input[name] = Number(input[name])
  }
  return input as unknown as Input
}

async function readText(request: Request, maxBytes: number): Promise<string> {
  const tooLarge = (): HttpError =>
    new HttpError(413, 'too-large', `the body must be at most ${maxBytes} bytes`)
  if (Number(request.headers.get('content-length')) > maxBytes) throw tooLarge()
  // Not sooner: once it is asked for, Node's server cannot skip the body, and drops the connection instead.
  const { body } = request
  if (!body) return ''
  const reader = body.getReader()
  const decoder = new TextDecoder('utf-8', { fatal: true })
  let text = ''
  for (let bytes = 0; ; ) {
    // The score itself may be fine, so the code is not a final one.
    const { done, value } = await reader.read().catch(() => {
      throw new HttpError(400, 'not-json', 'the body was cut short')
    })
    if (done) return text + decoder.decode()
    bytes += value.length
    // Cancelling the stream would close the connection on some servers, before the reply is sent.
    if (bytes > maxBytes) throw tooLarge()
    text += decoder.decode(value, { stream: true })
  }
}

export async function readBody(request: Request, maxBytes = MAX_BYTES): Promise<Input> {
  // A form on another site can send a player's cookies, but not this type.
  if (!/^application\/json\s*(;|$)/i.test(request.headers.get('content-type') ?? '')) {
    throw new HttpError(415, 'not-json', 'the content-type must be application/json')
  }
  try {
    const input = JSON.parse(await readText(request, maxBytes))
    if (input && typeof input === 'object' && !Array.isArray(input)) return input
  } catch (error) {
    if (error instanceof HttpError) throw error
  }
  throw new HttpError(400, 'not-json', 'the body must be a JSON object in UTF-8')
}
