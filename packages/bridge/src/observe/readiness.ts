import { Call, Exchange, RefusalError } from '@ferrule/protocol'
import { bridgeClient, type Relay } from '../relay/relay.js'

/** Anyone may ask for readiness, so a server is asked at most this often. */
const REUSE_MS = 1000
const PROBE_TIMEOUT_MS = 5000
/** Kubernetes waits a second for the answer, so a slow server's last verdict is given instead. */
const WAIT_MS = 500

const PROBER = bridgeClient({})

const verdicts = new WeakMap<Relay, { ready: boolean; until: number; answered: Promise<unknown> }>()

/** A bridge that is not ready gets no calls, so the probe itself must start the server, and retry one that failed. */
export async function isReady(relay: Relay): Promise<boolean> {
  const { state, revision } = relay.status
  // Starting one more process could end a caller's idle one.
  if (relay.config.url === undefined && (state === 'running' || (state === 'idle' && revision))) return true
  const verdict = verdicts.get(relay) ?? { ready: false, until: 0, answered: Promise.resolve() }
  verdicts.set(relay, verdict)
  if (performance.now() >= verdict.until) {
    verdict.until = Infinity
    const exchange = Object.assign(new Exchange(), { timeoutMs: PROBE_TIMEOUT_MS })
    const probe = async () => relay.serve(new Call('ping', {}, PROBER, exchange), false)
    const settled = probe()
      // A server that is full is working.
      .then(Boolean, (error) => error instanceof RefusalError && error.status === 503 && state === 'running')
      .then((ready) => Object.assign(verdict, { ready, until: performance.now() + REUSE_MS }))
    verdict.answered = Promise.race([settled, new Promise((resolve) => setTimeout(resolve, WAIT_MS).unref())])
  }
  await verdict.answered
  return verdict.ready
}
