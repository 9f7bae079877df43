import { REQUIRE_DURABLE } from '../../../stores/redis-durability.js'

// A script's writes are never rolled back, so each call does all that can fail before it changes a row.
// A full server refuses only a script's first write, and only one that needs memory: hence ZADD before ZREM.
/** The script's calls that write. They use the locals of script.ts and script-reads.ts. */
export const writes = (): string => `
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

local function addReceipt(span, receipt)
  call('ZADD', receiptsKey(span), '0', receipt)
  if call('SADD', spansKey, span) == 1 then spans = nil end
end

-- Moves the player's receipts in later spans to this one.
local function releaseReceipts(player, span)
  for _, later in ipairs(liveSpans()) do
    if tonumber(later) > tonumber(span) then
      local key = receiptsKey(later)
      for _, receipt in ipairs(call('ZRANGEBYLEX', key, '[' .. player .. '\\t', '(' .. player .. '\\n')) do
        addReceipt(span, receipt)
        call('ZREM', key, receipt)
      end
    end
  end
end

-- One that changes nothing writes nothing, and so does not wait for the log.
function calls.submit(player, name, key, date, data, periodNames, id, span, heldUntil)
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
    if heldUntil ~= span then releaseReceipts(player, span) end
    addReceipt(heldUntil, player .. '\\t' .. id .. '\\t' .. concat(outcome, ' '))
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
