/**
 * Lua to put before a script's writes. It ends the script with an error if the server could forget them.
 * Inside the script it asks the very server that takes the write, in a cluster or after a restart too.
 * It reads INFO, because hosted servers often turn CONFIG off.
 */
export const REQUIRE_DURABLE: string = `
local function says(section, text)
  local info = redis.pcall('INFO', section)
  return type(info) == 'string' and info:find(text, 1, true)
end
local function refuse(reason)
  return redis.error_reply('ERR ' .. reason .. ', or pass { volatile: true } to accept the risk')
end
if not (says('persistence', 'aof_enabled:1') or says('replication', 'state=online')) then
  if not says('persistence', 'aof_enabled') then
    return refuse('Redis does not say whether it keeps scores: allow this user the INFO command')
  end
  return refuse('Redis would lose scores in a restart: set "appendonly yes" and "appendfsync always", or add a replica')
end
if says('memory', 'maxmemory_policy:allkeys') and not says('memory', '\\nmaxmemory:0') then
  return refuse('Redis would delete scores when it is full: set "maxmemory-policy noeviction"')
end
`
