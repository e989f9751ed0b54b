// A pinned service hands out state that only this instance can take back: a `requestState`, or the id of a task.
import { andThen } from '@ferrule/jsonrpc'
import { bytesOf, DEFAULT_LIMITS, type Params, type Principal, type Service, toBase64 } from '@ferrule/protocol'
import { ignore } from './peers.js'
import type { Place } from './shared-sessions.js'

/** For a task that names no end. */
const TASK_TTL_MS = 7 * 24 * 3_600_000

/** A handle may be long, and whoever has it may use it, so only its hash is stored. */
async function keyOf({ name }: Place, principal: Principal | undefined, handle: string): Promise<string> {
  const text = JSON.stringify([name, principal?.id, handle])
  const hash = new Uint8Array(await crypto.subtle.digest('SHA-256', bytesOf(text)))
  return `handle:${toBase64(hash)}`
}

export function handleIn(params: Params | undefined): string | undefined {
  const handle =
    params?.requestState ?? params?.taskId ?? (params?.notifications as { taskIds?: unknown[] })?.taskIds?.[0]
  return typeof handle === 'string' ? handle : undefined
}

/** The address of the endpoint that gave out a handle. */
export const holderOf = async (
  place: Place,
  principal: Principal | undefined,
  handle: string,
): Promise<string | undefined> => place.backend.get(await keyOf(place, principal, handle))

/** Notes where each handle belongs before its caller gets it. */
export function notingHandles(service: Service, place: Place): Service {
  return (call) =>
    andThen(service(call), (result) => {
      const isTask = result?.resultType === 'task'
      const handle = isTask ? result.taskId : result?.resultType === 'input_required' && result.requestState
      if (typeof handle !== 'string' || call.session) return result
      const ttlMs = isTask
        ? Number(result.ttlMs) || TASK_TTL_MS
        : (call.deployment?.limits ?? DEFAULT_LIMITS).inputTimeoutMs
      // The call has begun, so its result is worth more than an error, though only this instance can then go on with it.
      return keyOf(place, call.principal, handle)
        .then((key) => place.backend.set(key, place.address, ttlMs))
        .catch(ignore)
        .then(() => result)
    })
}
