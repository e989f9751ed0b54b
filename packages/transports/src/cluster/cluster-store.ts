import { backgroundTimer, type Timer } from '@ferrule/jsonrpc'
import type { Announcement, Params, Servable } from '@ferrule/protocol'
import type { HostingStore } from '../server/http-server.js'
import type { Backend } from './backend.js'
import { ClusterServer } from './cluster-server.js'
import { notingHandles } from './handles.js'
import { Listeners } from './listeners.js'
import { BEAT_MS, ignore, Peers } from './peers.js'
import { Tunnels } from './tunnel.js'

export interface ClusterStore extends HostingStore {
  /** Call it once the servers that use the store have closed. */
  close(): Promise<void>
}

/** How long what the instances have agreed on outlasts the last of them. */
const AGREEMENT_TTL_MS = 24 * 3_600_000
const MAX_SEALING_KEYS = 4
/** After an outage every instance returns at about the same time, and one catching up will do for them all. */
const CATCH_UP_MS = 300

/** Makes this process one of several instances that serve the same callers, over the state in `backend`. */
export async function clusterStore(backend: Backend, onError: (error: unknown) => void): Promise<ClusterStore> {
  const peers = new Peers(backend)
  const servers = new Map<string, ClusterServer>()
  const shared = new Map<Servable, { listeners: Listeners; users: number }>()
  const tunnels = new Tunnels(peers, (http, request) => {
    const server = servers.get(request.address)
    return server?.place.name === request.name && server.accept(http, request)
  })
  const cluster = {
    node: peers.node,
    epoch: '',
    stateKeys: [] as readonly string[],
    isAlive: (node: string) => peers.isAlive(node),
  }
  let joined = 0
  let beating: Timer | undefined
  let catchingUp: Timer | undefined

  /** The first instance's proposal is everyone's. */
  async function agree(key: string, proposal: string): Promise<string> {
    const [, agreed] = await Promise.all([
      backend.add(key, proposal, AGREEMENT_TTL_MS),
      backend.touch(key, AGREEMENT_TTL_MS),
    ])
    return agreed ?? proposal
  }

  /** If the backend has lost its keys, the sealing key is put back, but a new epoch begins. */
  async function renewAgreements(): Promise<void> {
    const [key, epoch] = await Promise.all([
      agree('sealing-key', cluster.stateKeys[0] ?? crypto.randomUUID() + crypto.randomUUID()),
      agree('epoch', crypto.randomUUID()),
    ])
    if (key !== cluster.stateKeys[0])
      cluster.stateKeys = [...new Set([key, ...cluster.stateKeys])].slice(0, MAX_SEALING_KEYS)
    cluster.epoch = epoch
  }

  function beat(): void {
    beating = backgroundTimer(beat, BEAT_MS)
    peers.beat().catch(ignore)
    renewAgreements().catch(ignore)
    tunnels.check()
    for (const { sessions } of servers.values()) sessions?.tidy()
    for (const { listeners } of shared.values()) listeners.checkTasks()
  }

  function catchUp(): void {
    catchingUp ??= backgroundTimer(() => {
      catchingUp = undefined
      for (const { listeners } of shared.values()) listeners.catchUp()
    }, CATCH_UP_MS)
  }

  /** A server may be served at several endpoints, and announces each change once. */
  function share(servable: Servable) {
    const announce = (announcement: Announcement) =>
      peers.broadcast('announce', [servable.info?.name, announcement]).catch(ignore)
    const sharing = shared.has(servable) ? undefined : servable.share?.(announce)
    if (sharing) shared.set(servable, { listeners: new Listeners(sharing), users: 0 })
    const entry = shared.get(servable)
    if (entry) entry.users++
    return entry
  }

  peers.onBroadcast<string>('session', (id) => {
    for (const { sessions } of servers.values()) sessions?.reconcile(id).catch(ignore)
  })
  peers.onBroadcast<[string, string]>('notice', ([id, body]) => {
    for (const server of servers.values()) server.hear(id, body)
  })
  peers.onBroadcast<[string, string, Params | null]>('pass', ([id, method, params]) => {
    for (const { sessions } of servers.values()) {
      const copy = sessions?.get(id)
      if (copy?.isHome) copy.held.session.notify(method, params ?? undefined)
    }
  })
  peers.onBroadcast<[string, Announcement]>('announce', ([name, announcement]) => {
    for (const [{ info }, { listeners }] of shared) if (info?.name === name) listeners.sharing.hear(announcement)
  })
  peers.onLoss.add((node) => node && catchUp())
  peers.onReturn.add(() => {
    renewAgreements().catch(ignore)
    for (const { sessions } of servers.values()) sessions?.restore()
    catchUp()
  })
  try {
    await peers.start(onError)
    await renewAgreements()
  } catch (error) {
    await backend.close()
    throw error
  }
  beating = backgroundTimer(beat, BEAT_MS)

  return {
    get: (key) => backend.get(key),
    set: (key, value, ttlMs) => backend.set(key, value, ttlMs),
    add: (key, value, ttlMs) => backend.add(key, value, ttlMs),
    rateLimiter: backend.rateLimiter,
    cluster,
    host(servable, options, path) {
      // A pinned service takes its name from what it relays, which an instance may not have reached yet.
      const name = JSON.stringify([servable?.pinned ? null : servable?.info?.name, path])
      const place = { backend, peers, address: `${peers.node}_${joined++}`, name }
      if (typeof servable?.service !== 'function') throw new TypeError('Expected a server, as createServer returns it')
      const entry = share(servable)
      let service: Servable['service'] = (call) => servable.service(call)
      if (servable.pinned) service = notingHandles(service, place)
      if (entry) service = entry.listeners.track(service)
      const server = new ClusterServer(
        Object.create(servable, { service: { value: service } }),
        options,
        place,
        tunnels,
        {
          busy: () => entry?.listeners.sharing.busy() ?? false,
          leave() {
            if (!servers.delete(place.address) || !entry || --entry.users > 0) return
            entry.listeners.sharing.stop()
            shared.delete(servable)
          },
        },
      )
      servers.set(place.address, server)
      return server
    },
    async close() {
      clearTimeout(beating)
      clearTimeout(catchingUp)
      await peers.stop().catch(ignore)
      await backend.close()
    },
  }
}
