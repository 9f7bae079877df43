// The keys are a stored format, described in docs/leaderboard-stores.md.
// No key has a time to live: expiry follows the board's `now`, and a full server may evict such keys.
import { REQUIRE_DURABLE } from '../../redis-durability.js'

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

const READS = `
local function placing(period, member, key, improved)
  return period.name .. format('\\t%d\\t%d\\t', rankOf(period, key, member), totalOf(period)) .. key .. '\\t' .. improved
end

function calls.recall(player, id)
  local start = player .. '\\t' .. id
  for _, span in ipairs(liveSpans()) do
    local receipt = call('ZRANGEBYLEX', receiptsKey(span), '[' .. start .. '\\t', '(' .. start .. '\\n')[1]
    if receipt then
      local lines = {}
      for name, improved in receipt:sub(#start + 2):gmatch('(%S+)=(%d)') do
        local period = periodNamed(name)
        local row = call('HGET', period.rows, player)
        if row then lines[#lines + 1] = placing(period, memberOf(row, player), keyOf(row), improved) end
      end
      return concat(lines, '\\n')
    end
  end
  return 'none'
end

local function run(period, first, last)
  local total = totalOf(period)
  if first >= total then return format('%d', total) end
  local members = call('ZRANGE', period.ranks, format('%d', first), format('%d', last))
  local rank = sharesTies and rankOf(period, keyOf(members[1])) or first + 1
  return format('%d\\t%d\\t%d\\t', total, first, rank) .. concat(members, '\\t')
end

function calls.top(name, offset, limit) return run(periodNamed(name), offset, offset + limit - 1) end

function calls.around(name, player, distance)
  local period = periodNamed(name)
  local row = call('HGET', period.rows, player)
  if not row then return format('%d', totalOf(period)) end
  local ahead = call('ZRANK', period.ranks, memberOf(row, player))
  return run(period, math.max(0, ahead - distance), ahead + distance)
end

local function rankedMember(period, row, player)
  local member = memberOf(row, player)
  return format('%d\\t', rankOf(period, keyOf(row), member)) .. member
end

function calls.among(name, players)
  local period = periodNamed(name)
  local fields = { format('%d', totalOf(period)) }
  for index, row in ipairs(#players > 0 and call('HMGET', period.rows, unpack(players)) or {}) do
    if row then fields[#fields + 1] = rankedMember(period, row, players[index]) end
  end
  return concat(fields, '\\t')
end

function calls.get(name, player)
  local period = periodNamed(name)
  local row = call('HGET', period.rows, player)
  if not row then return 'none' end
  return rankedMember(period, row, player) .. '\\t' .. (call('HGET', period.data, player) or '')
end

function calls.rankOf(name, key)
  return format('%d', call('ZCOUNT', periodNamed(name).ranks, '-inf', sharesTies and '(' .. key or key) + 1)
end
`

// A script's writes are never rolled back, so each call does all that can fail before it changes a row.
// A full server refuses only a script's first write, and only one that needs memory: hence ZADD before ZREM.
const writes = (): string => `
local function whyNotDurable() ${REQUIRE_DURABLE} end
local mayWrite = volatile
local function beforeWriting()
  if mayWrite then return end
  local refusal = whyNotDurable()
  if refusal then error(refusal.err, 0) end
  mayWrite = true
end

local function replaceRow(period, player, old, row, key)
  local member = memberOf(row, player)
  call('ZADD', period.ranks, key, member)
  if old then call('ZREM', period.ranks, memberOf(old, player)) end
  call('HSET', period.rows, player, row)
  return member
end

local function replaceData(period, player, data)
  if data ~= '' then
    period.hasData = 1
    return call('HSET', period.data, player, data)
  end
  period.hasData = period.hasData or call('EXISTS', period.data)
  if period.hasData == 1 then call('HDEL', period.data, player) end
end

local function withName(row, name) return row:match('^.*\\t') .. name end

function calls.rename(player, name)
  beforeWriting()
  for _, periodName in ipairs(call('SMEMBERS', periodsKey)) do
    local period = periodNamed(periodName)
    local old = call('HGET', period.rows, player)
    local row = old and withName(old, name)
    if row ~= old then replaceRow(period, player, old, row, keyOf(row)) end
  end
end

local function createBoard()
  beforeWriting()
  call('HSET', board, 'version', VERSION, 'rules', rules)
  exists = true
end

local function nextSequence()
  if not sequence then
    beforeWriting()
    sequence = call('HINCRBY', board, 'sequence', format('%d', #batch)) - #batch
  end
  sequence = sequence + 1
  return format('%012x', sequence)
end

-- One that changes nothing writes nothing, and so does not wait for the log.
function calls.submit(player, name, key, date, data, periodNames, id, span)
  local repeated = id and calls.recall(player, id)
  if repeated and repeated ~= 'none' then return repeated end

  local value, olds, sums, known = tonumber(key), {}, keep == 'sum' and {}, nil
  for index = 1, #periodNames do
    local old = call('HGET', periodNamed(periodNames[index]).rows, player)
    if old and sums then
      sums[index] = tonumber(keyOf(old)) + value
      if math.abs(sums[index]) == math.huge then return 'overflow' end
    end
    olds[index], known = old, old or known
  end

  if not exists then createBoard() end
  -- All of a player's rows have one name, so any one of them tells whether it is new.
  if not known or known:sub(-#name - 1) ~= '\\t' .. name then
    calls.rename(player, name)
    for index, old in ipairs(olds) do olds[index] = old and withName(old, name) end
  end

  local lines, outcome, position = {}, id and {}, nil
  for index = 1, #periodNames do
    local period, old = periodNamed(periodNames[index]), olds[index]
    local oldKey, newKey, changes, improved = old and keyOf(old), key, true, true
    if old then
      local before, after = tonumber(oldKey), sums and sums[index] or value
      if sums then newKey = format('%.17g', after) end
      improved = after < before
      changes = improved or keep ~= 'best' and after ~= before
    end
    local flag = improved and '1' or '0'
    if changes then
      position = position or nextSequence()
      if not old then
        if totalOf(period) == 0 then call('SADD', periodsKey, period.name) end
        period.total = period.total + 1
      end
      local member = replaceRow(period, player, old, position .. '\\t' .. newKey .. '\\t' .. date .. '\\t' .. name, newKey)
      replaceData(period, player, data)
      lines[index] = placing(period, member, newKey, flag)
    else
      lines[index] = placing(period, memberOf(old, player), oldKey, flag)
    end
    if id then outcome[index] = period.name .. '=' .. flag end
  end
  if id then
    beforeWriting()
    call('ZADD', receiptsKey(span), '0', player .. '\\t' .. id .. '\\t' .. concat(outcome, ' '))
    if call('SADD', spansKey, span) == 1 then spans = nil end
  end
  return concat(lines, '\\n')
end

function calls.remove(player)
  beforeWriting()
  for _, name in ipairs(call('SMEMBERS', periodsKey)) do
    local period = periodNamed(name)
    local row = call('HGET', period.rows, player)
    if row then
      call('ZREM', period.ranks, memberOf(row, player))
      call('HDEL', period.rows, player)
      call('HDEL', period.data, player)
      period.total = nil
    end
  end
  for _, span in ipairs(liveSpans()) do
    call('ZREMRANGEBYLEX', receiptsKey(span), '[' .. player .. '\\t', '(' .. player .. '\\n')
  end
end

-- UNLINK frees the memory in another thread.
local function drop(isOldPeriod, oldestSpan)
  beforeWriting()
  for _, name in ipairs(call('SMEMBERS', periodsKey)) do
    if isOldPeriod(name) then
      local period = periodNamed(name)
      call('UNLINK', period.ranks, period.rows, period.data)
      call('SREM', periodsKey, name)
    end
  end
  for _, span in ipairs(liveSpans()) do
    if tonumber(span) < oldestSpan then
      call('UNLINK', receiptsKey(span))
      call('SREM', spansKey, span)
    end
  end
  periods, spans = {}, nil
end

function calls.expire(oldest, span)
  drop(function(name)
    local kind, number = name:match('(.*):(.*)')
    return kind and oldest[kind] and tonumber(number) < oldest[kind]
  end, span)
end

function calls.clear()
  drop(function() return true end, math.huge)
  call('UNLINK', board)
  exists, sequence = nil, nil
end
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
