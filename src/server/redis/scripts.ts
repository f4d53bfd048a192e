/**
 * The Lua scripts behind `redis-store.ts`. Redis runs each as one step, which is what keeps a room to one owner.
 *
 * | key, after the prefix | holds                                                                           |
 * | --------------------- | ------------------------------------------------------------------------------- |
 * | `log:CODE`            | The room's log, as a list of lines.                                             |
 * | `room:CODE`           | A room as versions 1.0.0 and 1.1.0 saved it. Its next save moves it to a log.   |
 * | `owner:CODE`          | The owner's `id`, and a `term` that goes up with every change of owner.         |
 * | `process:ID`          | A process's count of rooms. It expires unless it is renewed, so it is a lease.  |
 * | `processes`           | The ids of the processes.                                                       |
 * | `refilling`           | Set for a moment when Redis may have lost rooms, while their owners save again. |
 * | `opened-by:ADDRESS`   | The codes that one IP address has opened.                                       |
 * | `calls:ID`            | The channel on which a process takes calls from the others.                     |
 */
export const KEY_PREFIX = 'dumpster-dice:';

/** Every script gets one JSON argument, `a`, and a script that writes gets its line after that. */
const SHARED = `
local a = cjson.decode(ARGV[1])
local function key(kind, name) return '${KEY_PREFIX}' .. kind .. ':' .. name end
local function exists(...) return redis.call('EXISTS', ...) > 0 end
local PROCESSES, REFILLING = '${KEY_PREFIX}processes', '${KEY_PREFIX}refilling'

local function owner(code)
  local term, id = unpack(redis.call('HMGET', key('owner', code), 'term', 'id'))
  return tonumber(term) or 0, id or ''
end

local function setOwner(term, id, ms)
  redis.call('HSET', key('owner', a.code), 'term', term, 'id', id)
  redis.call('PEXPIRE', key('owner', a.code), ms)
end

-- A lower term in Redis means that it has lost data, so the caller still owns the room.
local function isLost()
  local term, id = owner(a.code)
  return term > a.term or (term == a.term and id ~= a.id)
end

-- A killed process's subscription ends with it, so its lease need not run out in full.
local function isRunning(id)
  local listens = redis.call('PUBSUB', 'NUMSUB', key('calls', id))[2] > 0
  return redis.call('PTTL', key('process', id)) > (listens and 0 or a.leaseMs - a.graceMs)
end

local function isSaved() return exists(key('log', a.code), key('room', a.code)) end
local function isUnsure() return exists(REFILLING) or not exists(key('process', a.id)) end
`;

const BODIES = {
  renew: `
local doubted = a.reconnected or (a.hadLease and not exists(key('process', a.id)))
if doubted or not exists(PROCESSES) then redis.call('SET', REFILLING, 1, 'PX', a.refillMs) end
redis.call('SET', key('process', a.id), a.rooms, 'PX', a.leaseMs)
redis.call('SADD', PROCESSES, a.id)
return doubted and 'doubted' or 'kept'`,

  processes: `
local running = {}
for _, id in ipairs(redis.call('SMEMBERS', PROCESSES)) do
  local rooms = redis.call('GET', key('process', id))
  if not rooms then redis.call('SREM', PROCESSES, id)
  elseif isRunning(id) then table.insert(running, { id, rooms }) end
end
return running`,

  has: `return isSaved() and 'saved' or isUnsure() and 'unsure' or 'missing'`,

  // Until the first save the owner is set only briefly, in case this answer never reaches the caller.
  create: `
if isSaved() or exists(key('owner', a.code)) then return 'code-in-use' end
local opened = 0
for _, code in ipairs(redis.call('HKEYS', key('opened-by', a.address))) do
  local _, id = owner(code)
  if exists(key('process', id)) then opened = opened + 1
  elseif not exists(key('log', code)) then redis.call('HDEL', key('opened-by', a.address), code) end
end
if opened >= a.roomsPerAddress then return 'too-many-rooms' end
setOwner(1, a.id, a.leaseMs)
redis.call('HSET', key('opened-by', a.address), a.code, 1)
redis.call('PEXPIRE', key('opened-by', a.address), a.maxAgeMs)
return 'created'`,

  claim: `
local term, id = owner(a.code)
if id ~= a.id and isRunning(id) then return { 'owned', id } end
if not isSaved() then return { isUnsure() and 'unsure' or 'missing' } end
if id ~= '' and isUnsure() then return { 'unsure' } end
setOwner(term + 1, a.id, a.maxAgeMs)
-- If the last owner is running after all, its missing lease makes it check all its rooms.
if id ~= a.id then redis.call('DEL', key('process', id)) end
local lines = redis.call('LRANGE', key('log', a.code), 0, -1)
return { 'claimed', term + 1, #lines > 0 and lines or { redis.call('GET', key('room', a.code)) } }`,

  append: `
if isLost() then return 'lost' end
if owner(a.code) ~= a.term or redis.call('LLEN', key('log', a.code)) ~= a.lines then return 'incomplete' end
redis.call('RPUSH', key('log', a.code), ARGV[2])
return 'saved'`,

  // The owner is set first, as a Redis that is full refuses only a script's first write.
  replace: `
if isLost() then return 'lost' end
setOwner(a.term, a.id, a.maxAgeMs)
redis.call('DEL', key('log', a.code), key('room', a.code))
redis.call('RPUSH', key('log', a.code), ARGV[2])
redis.call('PEXPIRE', key('log', a.code), a.maxAgeMs)
return 'saved'`,

  // The term stays, so that an earlier owner can't save the room again.
  release: `
if isLost() then return end
setOwner(a.term, '', a.maxAgeMs)
if a.remove then redis.call('DEL', key('log', a.code), key('room', a.code)) end`,
};

export type ScriptName = keyof typeof BODIES;

export const SCRIPTS = Object.entries(BODIES).map(([name, body]) => ({ name, lua: SHARED + body }));
