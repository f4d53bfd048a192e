/**
 * The Lua scripts behind `room-store.ts`. Redis runs each as one step, which is what keeps a room to one owner.
 *
 * | key, after the prefix | holds                                                                                  |
 * | --------------------- | -------------------------------------------------------------------------------------- |
 * | `room:CODE`           | The saved room, as JSON.                                                               |
 * | `owner:CODE`          | The owner's `id` and `process`, and a `term` that goes up with every change of owner.  |
 * | `process:ID`          | A running process. It expires unless the process renews it, so it is also its lease.   |
 * | `processes`           | The ids of running processes, and of stopped ones whose rooms may still be asked for.  |
 * | `rooms-of:ID`         | The codes that a process owns. It outlasts the process for as long as an empty room.   |
 * | `opened-by:ADDRESS`   | The codes that one IP address has opened.                                              |
 * | `calls:ID`            | A channel: see `process-calls.ts`.                                                     |
 */
export const KEY_PREFIX = 'dumpster-dice:';

/** Every script gets one JSON argument, `a`, and a script that saves gets the room's JSON after it. */
const SHARED = `
local a = cjson.decode(ARGV[1])
local function key(kind, name) return '${KEY_PREFIX}' .. kind .. ':' .. name end
local PROCESSES = '${KEY_PREFIX}processes'

local function owner(code)
  local term, id, process = unpack(redis.call('HMGET', key('owner', code), 'term', 'id', 'process'))
  return tonumber(term) or 0, id or '', process or ''
end

-- A lower term in Redis means that it has lost data, so the caller still owns the room.
local function isLost()
  local term, id = owner(a.code)
  return term > a.term or (term == a.term and id ~= a.id)
end

local function own(term, process, seconds)
  local _, before = owner(a.code)
  redis.call('HSET', key('owner', a.code), 'term', term, 'id', a.id, 'process', process)
  redis.call('EXPIRE', key('owner', a.code), seconds)
  if before ~= a.id then redis.call('SREM', key('rooms-of', before), a.code) end
  redis.call('SADD', key('rooms-of', a.id), a.code)
  redis.call('PEXPIRE', key('rooms-of', a.id), a.keepMs)
end

local function write()
  redis.call('SET', key('room', a.code), ARGV[2], 'EX', a.seconds)
  own(a.term, a.release and '' or a.process, a.maxSeconds)
  redis.call('HSET', key('opened-by', a.address), a.code, a.openedAt)
  redis.call('EXPIRE', key('opened-by', a.address), a.maxSeconds)
end

-- A killed process's lease lasts a few seconds more, but its subscription ends with it.
local function processes()
  local running, total = {}, 0
  for _, id in ipairs(redis.call('SMEMBERS', PROCESSES)) do
    local process, rooms = redis.call('GET', key('process', id)), redis.call('SCARD', key('rooms-of', id))
    total = total + rooms
    if process then
      table.insert(running, { process, rooms, redis.call('PUBSUB', 'NUMSUB', key('calls', id))[2] })
    elseif rooms == 0 then
      redis.call('SREM', PROCESSES, id)
    end
  end
  return running, total
end
`;

const BODIES = {
  renew: `
local kept = redis.call('EXISTS', key('process', a.id))
redis.call('SET', key('process', a.id), a.process, 'PX', a.leaseMs)
redis.call('SADD', PROCESSES, a.id)
if a.recount then redis.call('DEL', key('rooms-of', a.id)) end
redis.call('PEXPIRE', key('rooms-of', a.id), a.keepMs)
return kept`,

  processes: `return (processes())`,

  lookUp: `
local term, id, process = owner(a.code)
local function exists(kind, name) return redis.call('EXISTS', key(kind, name)) end
return { exists('room', a.code), term, process, exists('process', id), exists('process', a.id) }`,

  open: `
if redis.call('EXISTS', key('room', a.code), key('owner', a.code)) > 0 then return 'code-in-use' end
local opened = 0
for _, code in ipairs(redis.call('HKEYS', key('opened-by', a.address))) do
  local _, id = owner(code)
  if redis.call('SISMEMBER', key('rooms-of', id), code) == 1 then opened = opened + 1
  else redis.call('HDEL', key('opened-by', a.address), code) end
end
if opened >= a.roomsPerAddress then return 'too-many-rooms' end
-- The rooms of a stopped process count too, so that there is space for them to come back.
local running, total = processes()
local space = 0
for _, each in ipairs(running) do
  if each[3] > 0 then space = space + cjson.decode(each[1]).maxRooms end
end
if total >= space then return 'server-full' end
write()
return 'opened'`,

  claim: `
local term, id = owner(a.code)
local saved = redis.call('GET', key('room', a.code))
if not saved or term ~= a.term then return false end
own(term + 1, a.process, a.maxSeconds)
-- If the last owner is running after all, its missing lease makes it check all its rooms.
if id ~= a.id then redis.call('DEL', key('process', id)) end
return saved`,

  save: `
if isLost() then return 0 end
write()
return 1`,

  // The owner's key stays, so that an earlier owner can't save the room again.
  remove: `
if isLost() then return 0 end
redis.call('DEL', key('room', a.code))
redis.call('SREM', key('rooms-of', a.id), a.code)
redis.call('HDEL', key('opened-by', a.address), a.code)
return 1`,
};

export type ScriptName = keyof typeof BODIES;

export const SCRIPTS = Object.entries(BODIES).map(([name, body]) => ({ name, lua: SHARED + body }));
