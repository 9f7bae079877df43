import { REQUIRE_DURABLE } from '../../../stores/redis-durability.js'
import { markWrites } from './script-marks.js'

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

local function setState(...)
  beforeWriting()
  call('HSET', board, 'version', VERSION, ...)
  version = VERSION
end
${markWrites()}
local function allPeriods()
  local all = call('SMEMBERS', periodsKey)
  for index, name in ipairs(all) do all[index] = periodNamed(name) end
  return all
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

local function nameOf(player)
  for _, period in ipairs(allPeriods()) do
    local row = call('HGET', period.rows, player)
    if row then return row:match('[^\\t]*$') end
  end
end

local function setName(player, name)
  beforeWriting()
  for _, period in ipairs(allPeriods()) do
    local old = call('HGET', period.rows, player)
    local row = old and withName(old, name)
    if row ~= old then replaceRow(period, player, old, row, keyOf(row)) end
  end
end

function calls.rename(player, name)
  local stamp, removed = nextStamp(player)
  setName(player, name)
  setMark(player, format('%.0f\\t%.0f\\t', removed, stamp) .. name)
end

local function saveRules()
  if season ~= '' and not storedSeason then
    setState('season', season)
    storedSeason = season
  end
  local limit = history()
  if hasRules and limit == storedHistory then return end
  setState('rules', rules, 'history', format('%d', limit))
  hasRules, storedHistory = true, limit
end

local function nextSequence()
  if not sequence then
    beforeWriting()
    sequence = call('HINCRBY', board, 'sequence', format('%d', #batch)) - #batch
  end
  sequence = sequence + 1
  return format('%012x', sequence)
end

local function receiptsOf(player, span)
  return call('ZRANGEBYLEX', receiptsKey(span), '[' .. player .. '\\t', '(' .. player .. '\\n')
end

local function addReceipt(span, receipt)
  call('ZADD', receiptsKey(span), '0', receipt)
  if call('SADD', spansKey, span) == 1 then spans = nil end
end

-- Moves the player's receipts in later spans to this one.
local function releaseReceipts(player, span)
  for _, later in ipairs(liveSpans()) do
    if tonumber(later) > tonumber(span) then
      for _, receipt in ipairs(receiptsOf(player, later)) do
        addReceipt(span, receipt)
        call('ZREM', receiptsKey(later), receipt)
      end
    end
  end
end

-- One that changes nothing writes nothing, and so does not wait for the log.
local function enter(player, name, key, tie, date, data, kept, id, span, heldUntil)
  local value, olds, sums, anyOld = tonumber(key), {}, keep == 'sum' and {}, nil
  for index = 1, #kept do
    local old = call('HGET', kept[index].rows, player)
    if old and sums then
      sums[index] = tonumber(keyOf(old)) + value
      if math.abs(sums[index]) == math.huge then return 'overflow' end
    end
    olds[index], anyOld = old, old or anyOld
  end

  saveRules()
  -- All of a player's rows have one name, so any one of them tells whether it is new.
  if not anyOld or anyOld:sub(-#name - 1) ~= '\\t' .. name then
    setName(player, name)
    for index, old in ipairs(olds) do olds[index] = old and withName(old, name) end
  end

  local lines, outcome, position = {}, id and {}, nil
  for index = 1, #kept do
    local period, old = kept[index], olds[index]
    local oldKey, newKey, changes, improved = old and keyOf(old), key, true, true
    if old then
      local before, after = tonumber(oldKey), sums and sums[index] or value
      if sums then newKey = format('%.17g', after) end
      local order = after - before
      if order == 0 and tie ~= '' then order = compareTies(tie, tieOf(old)) end
      improved = order < 0
      changes = improved or keep ~= 'best' and order ~= 0
    end
    local flag = improved and '1' or '0'
    if changes then
      position = position or tie .. nextSequence()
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
    addReceipt(heldUntil, player .. '\\t' .. id .. '\\t' .. concat(outcome, ' ') .. '\\t' .. key)
  end
  return concat(lines, '\\n')
end

function calls.submit(player, name, key, tie, date, data, periodNames, known, id, span, heldUntil)
  if id then
    local outcome, firstKey = findReceipt(player, id)
    if outcome and not known and firstKey ~= '' and firstKey ~= key then return 'reused' end
    if outcome then return recall(player, outcome) end
    if isRemovedId(player, id, not known and key) then return 'removed' end
  end
  if known then
    local removed, renamed, newName = markOf(player)
    if removed > known then
      if id then setMark(player .. '\\t' .. id, key) end
      return 'removed'
    end
    if renamed > known then name = nameOf(player) or newName end
  end
  local kept = {}
  for index = 1, #periodNames do
    local period = periodNamed(periodNames[index])
    if isKept(period) then kept[#kept + 1] = period end
  end
  return enter(player, name, key, tie, date, data, kept, id, span, heldUntil)
end

function calls.removeRow(name, player)
  local period = periodNamed(name)
  local row = call('HGET', period.rows, player)
  if not row then return end
  beforeWriting()
  call('ZREM', period.ranks, memberOf(row, player))
  call('HDEL', period.rows, player)
  call('HDEL', period.data, player)
  period.total = nil
end

function calls.remove(player)
  beforeWriting()
  local stamp = nextStamp(player)
  -- A deletion first, so that a full server takes the rest.
  call('HDEL', marksKey, redis.sha1hex(player))
  for _, period in ipairs(allPeriods()) do calls.removeRow(period.name, player) end
  for _, span in ipairs(liveSpans()) do
    for _, receipt in ipairs(receiptsOf(player, span)) do
      call('ZREM', receiptsKey(span), receipt)
      setMark(receipt:match('^([^\\t]*\\t[^\\t]*)\\t[^\\t]*\\t?(.*)'))
    end
  end
  setMark(player, format('%.0f\\t0\\t', stamp))
end
`
