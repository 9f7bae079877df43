// The rules of local/marks.ts. These use the locals that script.ts sets up.
import { MARK_SPANS, SPAN_DAYS } from '../../spans.js'
import { STAMPS_A_MS } from '../store.js'

export const markReads = (): string => `
local function markText(text)
  hasMarks = hasMarks or call('EXISTS', marksKey)
  return hasMarks == 1 and call('HGET', marksKey, redis.sha1hex(text))
end

local function markOf(player)
  local text = markText(player)
  if not text then return 0, 0 end
  local removed, renamed, name = text:match('(%d+)\\t(%d+)\\t(.*)')
  return tonumber(removed), tonumber(renamed), name
end

local function isRemovedId(player, id, key)
  local removed = markText(player .. '\\t' .. id)
  return removed and (not key or removed == '' or removed == key)
end

local function clock()
  local time = call('TIME')
  return time[1] * 1000 + math.floor(time[2] / 1000)
end

local function knownAt(last, age)
  if last == 0 then return 0 end
  local now = clock()
  if last >= (now + 1) * ${STAMPS_A_MS} then return last end
  return math.max(0, math.min(last, (now - age + 1) * ${STAMPS_A_MS} - 1))
end
`

export const markWrites = (): string => `
local function recentDays() return cjson.decode(call('HGET', board, 'days') or '[]') end

local function setMark(text, value)
  local span = math.floor(math.max(today.utcDay, unpack(recentDays())) / ${SPAN_DAYS}) + ${MARK_SPANS}
  local digest = redis.sha1hex(text)
  setState()
  call('HSET', marksKey, digest, value)
  call('ZADD', markSpansKey, format('%d', span), digest)
  hasMarks = 1
end

local function nextStamp(player)
  local removed, renamed = markOf(player)
  return math.max(clock() * ${STAMPS_A_MS}, removed + 1, renamed + 1), removed
end
`
