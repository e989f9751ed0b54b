import { sleep } from '@ferrule/jsonrpc'

export const DRAIN_TIMEOUT_MS = 10_000

/** Waits until `done`, or for `timeoutMs`. Draining asks in this way, so that serving a call need not report to it. */
export async function pollUntil(done: () => boolean, timeoutMs: number): Promise<void> {
  const deadline = performance.now() + timeoutMs
  while (!done() && performance.now() < deadline) await sleep(10)
}
