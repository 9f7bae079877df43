/** The script's calls that only read. They use the locals that script.ts sets up. */
export const READS = `
local function placing(period, member, key, improved)
  return period.name .. format('\\t%d\\t%d\\t', rankOf(period, key, member), totalOf(period)) .. key .. '\\t' .. improved
end

-- Gives its outcome, and the key that was submitted, which format 1 did not store.
local function findReceipt(player, id)
  local start = player .. '\\t' .. id
  for _, span in ipairs(liveSpans()) do
    local receipt = call('ZRANGEBYLEX', receiptsKey(span), '[' .. start .. '\\t', '(' .. start .. '\\n')[1]
    if receipt then return receipt:match('([^\\t]*)\\t?(.*)', #start + 2) end
  end
end

local function recall(player, outcome)
  local lines = {}
  for name, improved in outcome:gmatch('(%S+)=(%d)') do
    local period = readable(name)
    local row = call('HGET', period.rows, player)
    if row then lines[#lines + 1] = placing(period, memberOf(row, player), keyOf(row), improved) end
  end
  return concat(lines, '\\n')
end

function calls.begin(player, age, id)
  local outcome = id and findReceipt(player, id)
  if outcome then return recall(player, outcome) end
  local removed, renamed = markOf(player)
  local known = knownAt(math.max(removed, renamed), age)
  if removed > known or id and isRemovedId(player, id) then return 'removed' end
  return format('%.0f', known)
end

local function run(period, first, last)
  local total = totalOf(period)
  if first >= total then return format('%d', total) end
  local members = call('ZRANGE', period.ranks, format('%d', first), format('%d', last))
  local rank = sharesTies and rankOf(period, keyOf(members[1]), members[1]) or first + 1
  return format('%d\\t%d\\t%d\\t', total, first, rank) .. concat(members, '\\t')
end

function calls.top(name, offset, limit) return run(readable(name), offset, offset + limit - 1) end

function calls.around(name, player, distance)
  local period = readable(name)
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
  local period = readable(name)
  local fields = { format('%d', totalOf(period)) }
  for index, row in ipairs(#players > 0 and call('HMGET', period.rows, unpack(players)) or {}) do
    if row then fields[#fields + 1] = rankedMember(period, row, players[index]) end
  end
  return concat(fields, '\\t')
end

function calls.get(name, player)
  local period = readable(name)
  local row = call('HGET', period.rows, player)
  if not row then return 'none' end
  return rankedMember(period, row, player) .. '\\t' .. (call('HGET', period.data, player) or '')
end

function calls.rankOf(name, key, tie)
  return format('%d', rankAmongEquals(readable(name), key, tie, not sharesTies))
end
`
