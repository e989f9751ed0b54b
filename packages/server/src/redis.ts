import { type ClusterStore, clusterStore } from '@ferrule/transports/cluster'
import { redisBackend } from './redis/backend.js'
import type { RedisOptions } from './redis/connection.js'

export type { ClusterStore, RedisOptions }

/**
 * Shares sessions, streams, notifications, rate limits, tasks and the sealing key with every instance that uses the
 * same Redis or Valkey (6.2 or later). It fails if Redis cannot be reached now, and reconnects by itself later.
 *
 * @example
 * const store = await redisStore('redis://127.0.0.1:6379')
 * await listen(server, { store })
 */
export async function redisStore(url: string | URL, options: RedisOptions = {}): Promise<ClusterStore> {
  const { onLog = console.error } = options
  return clusterStore(await redisBackend(url, options), (error) => onLog(`A message from Redis was dropped: ${error}`))
}
