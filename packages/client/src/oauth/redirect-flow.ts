import { beginVisit, finishVisit, type Visit } from './code-flow.js'
import { failure, LoginRequiredError, shown } from './errors.js'
import type { Flow, Plan } from './flow.js'
import type { WebStorage } from './store.js'

const KEY = 'ferrule.oauth.pending.v1'
const MAX_PENDING = 8
const LIFETIME = 30 * 60_000

interface Pending {
  plan: Plan
  visit: Visit
  returnTo?: string
  expiresAt: number
}

export interface RedirectOptions {
  /** A page that calls `finishLogin`. Default: this page, without its query and fragment. */
  redirectUri?: string
  /** Keeps the login under way across the page load. Default: `sessionStorage`. */
  storage?: WebStorage
  /** Default: `location.assign`. */
  navigate?(url: URL): void
}

/**
 * Logs in by sending this page to the authorization server. The call that needed the login fails with
 * `login_required` as the page leaves. Call `finishLogin` whenever the page loads.
 */
export function pageRedirect(options: RedirectOptions = {}): Flow {
  const page = globalThis.location as Location | undefined
  if (!page && !(options.redirectUri && options.storage && options.navigate))
    throw failure('Outside a browser page, pageRedirect needs redirectUri, storage and navigate. On Node, use loopback')
  const { storage = sessionStorage, navigate = (url: URL) => location.assign(url) } = options
  const pending = () =>
    (JSON.parse(storage.getItem(KEY) ?? '[]') as Pending[]).filter((it) => it.expiresAt > Date.now())
  const keep = (list: Pending[]) => storage.setItem(KEY, JSON.stringify(list.slice(-MAX_PENDING)))
  return {
    interactive: true,
    async run(attempt) {
      const { server, target, scopes, proofKey } = attempt
      const { url, visit } = await beginVisit(attempt, options.redirectUri ?? location.origin + location.pathname)
      visit.client = { ...visit.client, privateKey: undefined }
      const plan = { server, target, scopes, proofKey }
      keep([...pending(), { plan, visit, returnTo: page?.href, expiresAt: Date.now() + LIFETIME }])
      navigate(url)
      throw new LoginRequiredError(`${shown(server)} needs a login, which continues at ${shown(url)}`, scopes)
    },
    async resume(callback, attemptAt) {
      const url = new URL(callback)
      const answer = new URLSearchParams(url.search)
      const list = pending()
      const found = list.find(({ visit }) => visit.state === answer.get('state'))
      if (!found) return undefined
      keep(list.filter((other) => other !== found))
      // The code must not stay in the history, or leave in a Referer.
      for (const name of ['code', 'state', 'iss', 'error', 'error_description', 'error_uri'])
        url.searchParams.delete(name)
      if (page?.href === callback) history.replaceState(history.state, '', url)
      const { plan, visit, returnTo } = found
      const attempt = attemptAt(plan)
      visit.client.privateKey = attempt.options.client?.privateKey
      return { plan, returnTo, ...(await finishVisit(attempt, visit, answer)) }
    },
  }
}
