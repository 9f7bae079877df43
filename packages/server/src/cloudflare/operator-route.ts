import { hashOf } from '../../../highscores/src/leaderboard/protocol.js'
import { errorReply } from '../api/error-reply.js'

/** Digests are compared, so that the time taken tells nothing of the token. */
const isSame = (a: string, b: string): boolean => hashOf(a) === hashOf(b)

/** Answers remote-operator.ts. It reads nothing of a request but its header, unless that has the token. */
export async function answerOperator(
  request: Request,
  token: string,
  call: (name: string, args: unknown[]) => Promise<unknown>,
): Promise<Response> {
  if (!isSame(request.headers.get('authorization') ?? '', `Bearer ${encodeURIComponent(token)}`))
    return errorReply(401, 'unidentified', "RETRO_TOKEN is not the Worker's")
  try {
    const { name, args } = await request.json()
    return Response.json({ result: await call(name, args) })
  } catch (error) {
    const { name, message } = error as Error
    return errorReply(['RankStoreError', 'Refusal'].includes(name) ? 503 : 400, 'failed', message)
  }
}
