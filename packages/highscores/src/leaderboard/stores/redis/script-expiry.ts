import { SPAN_DAYS } from '../../spans.js'

// UNLINK frees the memory in another thread.
/** The script's calls that delete, by the rules of local/expiry.ts. They use the locals of the parts before them. */
export const expiry = (): string => `
local function dropPeriod(period)
  call('UNLINK', period.ranks, period.rows, period.data)
  call('SREM', periodsKey, period.name)
  period.total, period.hasData = nil, nil
end

local function dropReceiptsBefore(oldest)
  for _, span in ipairs(liveSpans()) do
    if tonumber(span) < oldest then
      call('UNLINK', receiptsKey(span))
      call('SREM', spansKey, span)
    end
  end
  spans = nil
end

local function expirePeriods(kind, limit)
  local ofKind, played = {}, {}
  for _, period in ipairs(allPeriods()) do
    if period.kind == kind then
      ofKind[#ofKind + 1] = period
      if period.ago ~= 0 and totalOf(period) > 0 then played[#played + 1] = period.ago end
    end
  end
  local witnesses = math.max(1, limit)
  if #played < witnesses then return end
  table.sort(played)
  for _, period in ipairs(ofKind) do
    if period.ago > math.max(limit, played[witnesses]) then dropPeriod(period) end
  end
end

local function expireSpans()
  local days = {}
  for _, day in ipairs(recentDays()) do
    if day ~= today.utcDay then days[#days + 1] = day end
  end
  if #days > ${SPAN_DAYS} then table.remove(days, 1) end
  days[#days + 1] = today.utcDay
  if #days > ${SPAN_DAYS} then
    local oldest = math.floor(math.min(today.utcDay - ${SPAN_DAYS}, unpack(days)) / ${SPAN_DAYS})
    dropReceiptsBefore(oldest)
    for _, digest in ipairs(call('ZRANGEBYSCORE', markSpansKey, '-inf', format('(%d', oldest))) do
      call('HDEL', marksKey, digest)
      call('ZREM', markSpansKey, digest)
    end
  end
  setState('days', cjson.encode(days))
end

function calls.expire(kinds)
  local limit = history()
  if version then
    beforeWriting()
    for _, kind in ipairs(limit and kinds or {}) do expirePeriods(kind, limit) end
    expireSpans()
  end
  return limit and format('%d', limit) or 'Infinity'
end

function calls.clear()
  beforeWriting()
  for _, period in ipairs(allPeriods()) do dropPeriod(period) end
  dropReceiptsBefore(math.huge)
  call('UNLINK', board, marksKey, markSpansKey)
  version, hasRules, storedHistory, storedSeason, sequence = nil, nil, nil, nil, nil
end
`
