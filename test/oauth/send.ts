import type { Authorizer } from '@ferrule/transports/client'

interface SendOptions {
  body?: string
  fetch?: (url: string, init: RequestInit) => Promise<Response>
  signal?: AbortSignal
}

/** One request under the `Authorizer` contract, so that tests see exactly what an authorizer causes. */
export async function send(auth: Authorizer, url: string, options: SendOptions = {}): Promise<Response> {
  const { body, fetch = globalThis.fetch, signal = new AbortController().signal } = options
  const request = { server: url, url, method: 'POST', signal }
  for (let attempt = 1; ; attempt++) {
    const sent = await auth.headers(request)
    const response = await fetch(url, { method: 'POST', headers: sent, body })
    const { status, headers } = response
    if ((status !== 401 && status !== 403) || attempt > 5) return response
    const header = (name: string) => headers.get(name) ?? undefined
    if (!(await auth.challenge?.({ ...request, status, header, sent, attempt }))) return response
  }
}
