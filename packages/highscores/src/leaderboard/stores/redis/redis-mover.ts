import type { NodeRedisClient } from '../../../stores/redis-client.js'
import type { PlayerReceipt } from '../local/tables.js'
import { type BoardPart, emptyPart, type Mover } from '../mover.js'
import { laterFormat } from '../store.js'
import { absentKey, boardKey, VERSION } from './keys.js'
import { MEMBER_FIELDS, readMember, rowText } from './members.js'
import { moveScript } from './move-script.js'

const optionalNumber = (text: string | undefined): number | undefined => (text ? Number(text) : undefined)

function readState(line: string): BoardPart {
  const [rules, season, history, days, sequence] = line.split('\t')
  return emptyPart(
    { rules, season, history: optionalNumber(history), days: JSON.parse(days || '[]') },
    Number(sequence),
  )
}

/** A field that has no value is left out. */
function stateFields({ state, sequence }: BoardPart): string[] {
  const fields = { version: VERSION, ...state, days: JSON.stringify(state.days), sequence }
  return Object.entries(fields).flatMap(([name, value = '']) => (value === '' ? [] : [name, `${value}`]))
}

function readReceipt([span, player, id, periods, key]: string[]): PlayerReceipt {
  const outcome = [...periods.matchAll(/(\S+)=(\d)/g)].map(([, period, flag]) => [period, flag === '1'])
  return { player, id, span: Number(span), key: optionalNumber(key), outcome: Object.fromEntries(outcome) }
}

function receiptText({ player, id, outcome, key }: PlayerReceipt): string {
  const periods = Object.entries(outcome).map(([period, improved]) => `${period}=${improved ? 1 : 0}`)
  return [player, id, periods.join(' '), key].join('\t')
}

function addLine({ rows, receipts, marks }: BoardPart, line: string): void {
  const [kind, ...fields] = line.split('\t')
  if (kind === 'row')
    rows.push({ period: fields[0], ...readMember(fields, 1), data: fields[1 + MEMBER_FIELDS] || undefined })
  if (kind === 'receipt') receipts.push(readReceipt(fields))
  if (kind === 'mark')
    marks.push({ digest: fields[0], span: Number(fields[1]), text: fields.slice(2).join('\t') })
}

export function redisMover(client: NodeRedisClient, volatile: boolean): Mover {
  async function call(names: readonly string[], ...request: unknown[]): Promise<string> {
    const keys = [absentKey(names[0]), ...names.map(boardKey)]
    const values = [volatile ? 'volatile' : 'durable', JSON.stringify(request)]
    const reply = `${await client.eval(moveScript(), { keys, arguments: values })}`
    if (reply.startsWith('version ')) throw laterFormat(reply.slice('version '.length))
    return reply
  }

  return {
    async read(name, cursor) {
      const [state, next, ...lines] = (await call([name], 'read', cursor ? JSON.parse(cursor) : false)).split(
        '\n',
      )
      const part = readState(state)
      for (const line of lines) addLine(part, line)
      return { part, cursor: next || undefined }
    },
    async stage(name, { from = false, to }, part) {
      const rows = part.rows.map((row) => [
        row.period,
        row.player,
        `${row.key}`,
        rowText(row),
        row.data ?? '',
      ])
      const receipts = part.receipts.map((receipt) => [`${receipt.span}`, receiptText(receipt)])
      const marks = part.marks.map(({ digest, span, text }) => [digest, `${span}`, text])
      return (await call([name], 'stage', from, to, stateFields(part), rows, receipts, marks)) === 'staged'
    },
    stagedRules: async (name) => readState(await call([name], 'stagedState')).state,
    swap: async (names, restored) => names[Number(await call(names, 'swap', restored)) - 1],
    unstage: (name) => call([name], 'unstage'),
  }
}
