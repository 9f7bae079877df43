// Lua for mover.ts, over the keys that script.ts describes. A staged copy's keys begin with `BOARD:staged`.
import { REQUIRE_DURABLE } from '../../../stores/redis-durability.js'
import { PART_CHARACTERS, PART_MARKS, PART_PLAYERS } from '../mover.js'
import { SEQUENCE_DIGITS } from '../position.js'
import { VERSION } from './keys.js'

const setUp = (): string => `
local call, volatile, request = redis.call, ARGV[1] == 'volatile', cjson.decode(ARGV[2])
local board, calls = KEYS[2], {}
for index = 2, #KEYS do
  local version = call('HGET', KEYS[index], 'version')
  if version and tonumber(version) > ${VERSION} then return 'version ' .. version end
end

local function stateOf(board)
  local fields = call('HMGET', board, 'rules', 'season', 'history', 'days', 'sequence')
  for index = 1, 5 do fields[index] = fields[index] or '' end
  return table.concat(fields, '\\t')
end

local function endingsOf(board)
  local endings = { '', ':periods', ':spans', ':marks', ':marks:spans' }
  for _, period in ipairs(call('SMEMBERS', board .. ':periods')) do
    for _, part in ipairs({ ':ranks', ':rows', ':data' }) do endings[#endings + 1] = ':' .. period .. part end
  end
  for _, span in ipairs(call('SMEMBERS', board .. ':spans')) do endings[#endings + 1] = ':receipts:' .. span end
  return endings
end

local function drop(board)
  for _, ending in ipairs(endingsOf(board)) do call('UNLINK', board .. ending) end
end

local function whyNotDurable() ${REQUIRE_DURABLE} end
local refusal = not volatile and request[1] ~= 'read' and request[1] ~= 'stagedState' and whyNotDurable()
if refusal then return refusal end
`

// No key lists all players, so it scans each period, then each span of receipts, and then the marks. A scan finds all
// that is there throughout. So a player is passed over if an earlier period has a row of theirs from before the start.
const read = (): string => `
function calls.read(cursor)
  local periods, spans = call('SMEMBERS', board .. ':periods'), call('SMEMBERS', board .. ':spans')
  local lines, players, characters, scanned = {}, 0, 0, 0
  cursor = cursor or { start = call('HGET', board, 'sequence') or '0', source = '', scan = '0', found = {} }

  local function add(line)
    lines[#lines + 1] = line
    characters = characters + #line
  end

  local function rowOf(period, player) return call('HGET', board .. ':' .. period .. ':rows', player) end

  local function wasRead(player)
    for _, period in ipairs(periods) do
      local row = '1' .. period < cursor.source and rowOf(period, player)
      if row and tonumber(row:match('^%x+'):sub(-${SEQUENCE_DIGITS}), 16) <= tonumber(cursor.start) then return true end
    end
  end

  local function addPlayer(player)
    players = players + 1
    for _, period in ipairs(periods) do
      local row = rowOf(period, player)
      local data = row and call('HGET', board .. ':' .. period .. ':data', player) or ''
      if row then add(table.concat({ 'row', period, row, player, data }, '\\t')) end
    end
    for _, span in ipairs(spans) do
      local receipts = call('ZRANGEBYLEX', board .. ':receipts:' .. span, '[' .. player .. '\\t', '(' .. player .. '\\n')
      for _, receipt in ipairs(receipts) do add('receipt\\t' .. span .. '\\t' .. receipt) end
    end
  end

  local function nextSource()
    local first = cursor.source < '3' and '3'
    for kind, names in ipairs({ periods, spans }) do
      for _, name in ipairs(names) do
        if first and kind .. name > cursor.source and kind .. name < first then first = kind .. name end
      end
    end
    return first
  end

  local function scan()
    local kind, name = tonumber(cursor.source:sub(1, 1)), cursor.source:sub(2)
    local key = board .. ({ ':' .. name .. ':rows', ':receipts:' .. name, ':marks' })[kind]
    local reply, seen = call(kind == 2 and 'ZSCAN' or 'HSCAN', key, cursor.scan, 'COUNT', '20'), {}
    cursor.scan, scanned = reply[1], scanned + #reply[2] / 2
    for index = 1, #reply[2], 2 do
      local field = reply[2][index]:match('^[^\\t]*')
      if kind == 3 then
        add(table.concat({ 'mark', field, call('ZSCORE', key .. ':spans', field), reply[2][index + 1] }, '\\t'))
      elseif not seen[field] and not wasRead(field) then
        cursor.found[#cursor.found + 1] = field
      end
      seen[field] = true
    end
  end

  while players < ${PART_PLAYERS} and characters <= ${PART_CHARACTERS} and scanned < ${PART_MARKS} do
    if #cursor.found > 0 then
      addPlayer(table.remove(cursor.found))
    else
      if cursor.scan == '0' then cursor.source = nextSource() end
      if not cursor.source then break end
      scan()
    end
  end
  return stateOf(board) .. '\\n' .. (cursor.source and cjson.encode(cursor) or '') .. '\\n' .. table.concat(lines, '\\n')
end
`

// A full server refuses only a script's first write, and a swap's is a deletion. So neither stops halfway.
const WRITES = `
function calls.stagedState() return stateOf(board .. ':staged') end

function calls.unstage()
  drop(board .. ':staged')
  return ''
end

function calls.stage(from, to, state, rows, receipts, marks)
  local copy = board .. ':staged'
  local restored = call('HGET', copy, 'restored')
  if restored == to then return 'staged' end
  if not from then drop(copy) elseif restored ~= from then return 'unfit' end
  call('HSET', copy, 'restored', to, unpack(state))
  for _, fields in ipairs(rows) do
    local name, player, key, row, data = unpack(fields)
    local period = copy .. ':' .. name
    local old = call('HGET', period .. ':rows', player)
    if old then call('ZREM', period .. ':ranks', old .. '\\t' .. player) end
    call('ZADD', period .. ':ranks', key, row .. '\\t' .. player)
    call('HSET', period .. ':rows', player, row)
    call('SADD', copy .. ':periods', name)
    if data ~= '' then call('HSET', period .. ':data', player, data) elseif old then call('HDEL', period .. ':data', player) end
  end
  for _, receipt in ipairs(receipts) do
    call('ZADD', copy .. ':receipts:' .. receipt[1], '0', receipt[2])
    call('SADD', copy .. ':spans', receipt[1])
  end
  for _, mark in ipairs(marks) do
    call('HSET', copy .. ':marks', mark[1], mark[3])
    call('ZADD', copy .. ':marks:spans', mark[2], mark[1])
  end
  return 'staged'
end

-- Gives the number of a board that has no such copy, from 1, or 0.
function calls.swap(restored)
  local left = {}
  for index = 2, #KEYS do
    if call('HGET', KEYS[index] .. ':staged', 'restored') == restored then
      left[#left + 1] = KEYS[index]
    elseif call('HGET', KEYS[index], 'restored') ~= restored then
      return index - 1
    end
  end
  for _, live in ipairs(left) do
    drop(live)
    local copy = live .. ':staged'
    for _, ending in ipairs(endingsOf(copy)) do
      if call('EXISTS', copy .. ending) == 1 then call('RENAME', copy .. ending, live .. ending) end
    end
  end
  return 0
end
`

/** Runs one call, given as JSON, on the boards that follow its first key. */
export const moveScript = (): string => `${setUp()}${read()}${WRITES}
return calls[request[1]](unpack(request, 2))`
