// The keys are a stored format, described in docs/stored-formats.md.
// No key has a time to live: expiry follows the board's `now`, and a full server may evict such keys.
import { SEQUENCE_DIGITS } from '../position.js'
import { DEFAULT_HISTORY } from '../store.js'
import { VERSION } from './keys.js'
import { expiry } from './script-expiry.js'
import { markReads } from './script-marks.js'
import { READS } from './script-reads.js'
import { writes } from './script-writes.js'

const setUp = (): string => `
local VERSION = '${VERSION}'
local board, call, format, concat = KEYS[1], redis.call, string.format, table.concat
local rules, keep, sharesTies, volatile = ARGV[1], ARGV[2], ARGV[3] == 'shared', ARGV[4] == 'volatile'
local givenHistory, season = tonumber(ARGV[5]), ARGV[6]
local today, batch = cjson.decode(ARGV[7]), cjson.decode(ARGV[8])

local stored = call('HMGET', board, 'version', 'rules', 'history', 'season')
local version, hasRules, storedHistory, storedSeason = stored[1], stored[2], tonumber(stored[3]), stored[4]
local isOtherSeason = storedSeason and season ~= '' and storedSeason ~= season
if version and tonumber(version) > tonumber(VERSION) or hasRules and stored[2] ~= rules or isOtherSeason then
  return concat({ version, stored[2] or '', storedSeason or '' }, '\\t')
end
local periodsKey, spansKey = board .. ':periods', board .. ':spans'
local marksKey, markSpansKey = board .. ':marks', board .. ':marks:spans'

-- What has been read once for the whole batch.
local periods, spans, sequence, hasMarks = {}, nil, nil, nil

local function periodNamed(name)
  local period = periods[name]
  if not period then
    local key, kind, number = board .. ':' .. name, name:match('(.*):(.*)')
    period = { name = name, ranks = key .. ':ranks', rows = key .. ':rows', data = key .. ':data' }
    period.kind, period.ago = kind, today[kind] and today[kind] - number or 0
    periods[name] = period
  end
  return period
end

-- Nil for a board of format 1, until it is given one.
local function history() return givenHistory or not hasRules and ${DEFAULT_HISTORY} or storedHistory end

local function isKept(period) return period.ago <= 0 or period.ago <= (history() or ${DEFAULT_HISTORY}) end

-- Nothing is written to the period 'expired', so one that is not kept reads as empty even before it is deleted.
local function readable(name)
  local period = periodNamed(name)
  return isKept(period) and period or periodNamed('expired')
end

local function totalOf(period)
  period.total = period.total or call('ZCARD', period.ranks)
  return period.total
end

local function liveSpans()
  spans = spans or call('SMEMBERS', spansKey)
  return spans
end

local function receiptsKey(span) return board .. ':receipts:' .. span end

-- A row is TURN, KEY, DATE and NAME with tabs between. With the player after it, it is the ranked member.
-- The turn is any tie and then the sequence. Any details follow the date, after a space.
local function keyOf(row) return row:match('\\t([^\\t]*)') end
local function tieOf(row) return row:sub(1, row:find('\\t', 1, true) - ${SEQUENCE_DIGITS + 1}) end
local function memberOf(row, player) return row .. '\\t' .. player end

-- As numbers, since Lua orders text by the server's language.
local function compareTies(a, b)
  if a == b then return 0 end
  local high = tonumber(a:sub(1, 8), 16) - tonumber(b:sub(1, 8), 16)
  return high ~= 0 and high or tonumber(a:sub(9), 16) - tonumber(b:sub(9), 16)
end

-- The rank of a new row, behind its equals or ahead of them. Redis counts only by key, so ties are searched.
local function rankAmongEquals(period, key, tie, isBehind)
  if tie == '' then return call('ZCOUNT', period.ranks, '-inf', isBehind and key or '(' .. key) + 1 end
  local low = call('ZCOUNT', period.ranks, '-inf', '(' .. key)
  local high = low + call('ZCOUNT', period.ranks, key, key)
  while low < high do
    local middle = math.floor((low + high) / 2)
    local order = compareTies(tieOf(call('ZRANGE', period.ranks, middle, middle)[1]), tie)
    if order < 0 or order == 0 and isBehind then low = middle + 1 else high = middle end
  end
  return low + 1
end

local function rankOf(period, key, member)
  if sharesTies then return rankAmongEquals(period, key, tieOf(member)) end
  return call('ZRANK', period.ranks, member) + 1
end

local calls = {}
`

const RUN_BATCH = `
local replies = {}
for index, request in ipairs(batch) do
  -- Lua makes its functions anew for each run, which a batch of reads is spared.
  if not calls[request[1]] then defineWrites() end
  local ok, reply = pcall(calls[request[1]], unpack(request, 2))
  if not ok then
    reply = type(reply) == 'table' and reply.err or reply
    -- Clients watch for this error, to look for the new master after a failover.
    if reply:find('^READONLY') then return redis.error_reply(reply) end
    reply = '!' .. reply
  end
  replies[index] = reply or ''
end
return replies
`

/**
 * Runs a batch of one board's calls, given as JSON, and answers each with text. One that fails starts with `!`.
 * If the board has another format or other rules, the whole answer is one line that gives them.
 * It is a function so that bundlers can leave it out for those who only use `redis`.
 */
export const script = (): string => `${setUp()}${markReads()}${READS}
local function defineWrites() ${writes()}${expiry()} end${RUN_BATCH}`
