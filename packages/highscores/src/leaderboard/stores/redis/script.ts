// The keys are a stored format, described in docs/leaderboard-stores.md.
// No key has a time to live: expiry follows the board's `now`, and a full server may evict such keys.
import { READS } from './script-reads.js'
import { writes } from './script-writes.js'

const SET_UP = `
local VERSION = '1'
local board, call, format, concat = KEYS[1], redis.call, string.format, table.concat
local rules, keep, sharesTies, volatile = ARGV[1], ARGV[2], ARGV[3] == 'shared', ARGV[4] == 'volatile'
local batch = cjson.decode(ARGV[5])

local stored = call('HMGET', board, 'version', 'rules')
if stored[1] and stored[1] ~= VERSION then return 'version ' .. stored[1] end
if stored[2] and stored[2] ~= rules then return 'rules ' .. stored[2] end
local exists = stored[1]
local periodsKey, spansKey = board .. ':periods', board .. ':spans'

-- What has been read once for the whole batch.
local periods, spans, sequence = {}, nil, nil

local function periodNamed(name)
  local period = periods[name]
  if not period then
    local key = board .. ':' .. name
    period = { name = name, ranks = key .. ':ranks', rows = key .. ':rows', data = key .. ':data' }
    periods[name] = period
  end
  return period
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

-- A row is SEQUENCE, KEY, DATE and NAME with tabs between. With the player after it, it is the ranked member.
local function keyOf(row) return row:match('\\t([^\\t]*)') end
local function memberOf(row, player) return row .. '\\t' .. player end

local function rankOf(period, key, member)
  if sharesTies then return call('ZCOUNT', period.ranks, '-inf', '(' .. key) + 1 end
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
 * If the board has another format or other rules, the whole answer is one line that says so.
 * It is a function so that bundlers can leave it out for those who only use `redis`.
 */
export const script = (): string => `${SET_UP}${READS}
local function defineWrites() ${writes()} end${RUN_BATCH}`
