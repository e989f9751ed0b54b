import type { Backend } from '@ferrule/transports/cluster'
import { RedisConnection, type RedisOptions } from './connection.js'

/** The version of every key's and message's format. Instances of different versions see nothing of each other. */
const FORMAT = 'v1'
const YEAR_MS = 365 * 24 * 3_600_000

/** An event's number is its id in a Redis stream. Arguments: the lifetime, the first to keep, the first given, the events. */
const APPEND = `
local newest = redis.call('XREVRANGE', KEYS[1], '+', '-', 'COUNT', 1)[1]
local last = newest and tonumber(string.match(newest[1], '%d+')) or 0
for at = 4, #ARGV do
  local number = ARGV[3] + at - 4
  if number > last then redis.call('XADD', KEYS[1], string.format('%d-0', number), 'e', ARGV[at]) end
end
redis.call('XTRIM', KEYS[1], 'MINID', ARGV[2])
redis.call('PEXPIRE', KEYS[1], ARGV[1])`

/** A bucket is the time, by Redis's own clock, at which it will be full again. Arguments: the limit and the window. */
const TAKE = `
local time = redis.call('TIME')
local now = time[1] * 1000 + time[2] / 1000
local interval = ARGV[2] / ARGV[1]
local ahead = math.max((tonumber(redis.call('GET', KEYS[1])) or 0) - now, 0) + interval
local over = ahead - ARGV[2]
if over > interval / 100 then return math.ceil(over) end
redis.call('SET', KEYS[1], string.format('%.4f', now + ahead), 'PX', string.format('%d', math.ceil(ahead)))
return 0`

/** Every key expires, even where the limit that governs it is `Infinity`. */
const lifetime = (ms: number) => String(Math.ceil(Math.min(Math.max(ms, 1), YEAR_MS)))

export async function redisBackend(url: string | URL, options: RedisOptions = {}): Promise<Backend> {
  const redis = new RedisConnection(url, options)
  await redis.open()
  const prefix = `${options.prefix ?? 'ferrule:'}${FORMAT}:`
  // Channels, unlike keys, are not kept apart by database.
  const channel = (name: string) => `${prefix}${Number(redis.url.pathname.slice(1))}:${name}`
  const text = async (...command: string[]) => (await redis.send<string | null>(command)) ?? undefined
  return {
    get: (key) => text('GET', prefix + key),
    touch: (key, ttlMs) => text('GETEX', prefix + key, 'PX', lifetime(ttlMs)),
    set: async (key, value, ttlMs) => void (await text('SET', prefix + key, value, 'PX', lifetime(ttlMs))),
    add: async (key, value, ttlMs) => (await text('SET', prefix + key, value, 'PX', lifetime(ttlMs), 'NX')) === 'OK',
    async append(key, from, events, first, ttlMs) {
      await redis.send(['EVAL', APPEND, '1', prefix + key, lifetime(ttlMs), `${first}`, `${from}`, ...events])
    },
    async read(key, from) {
      const entries = await redis.send<[string, [string, string]][]>(['XRANGE', prefix + key, `${from}`, '+'])
      return entries.map(([id, [, event]]) => [Number.parseInt(id, 10), event])
    },
    rateLimiter: {
      take: (key, limit, windowMs) =>
        redis.send<number>(['EVAL', TAKE, '1', `${prefix}rate:${key}`, `${limit}`, lifetime(windowMs)]),
    },
    subscribe: (channels, listener) => redis.subscribe(channels.map(channel), listener),
    publish: (name, message) => redis.send(['PUBLISH', channel(name), message]),
    close: async () => redis.close(),
  }
}
