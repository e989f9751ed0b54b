// All that the page knows, and its connections to the bridge.
import { type Client, connect, type ElicitResult, type FormQuestion, type UrlQuestion } from '@ferrule/client'
import { messageOf } from '@ferrule/jsonrpc'
import { hasCode } from '@ferrule/protocol'
import {
  type AdminApi,
  type CallRecord,
  type Lists,
  type Overview,
  SERVER_HEADER,
  type Second,
  type ServerView,
  type Update,
} from '../src/admin/api.js'

const MAX_CALLS = 500
const MAX_NOTICES = 4
const NOTICE_MS = 5000
const RECONNECT_MS = 1000
export const CHART_SECONDS = 60
const TOKEN_KEY = 'ferrule-admin-token'
const FOREVER = { timeoutMs: Infinity, maxTimeoutMs: Infinity }

export type Tone = 'good' | 'warn' | 'bad' | 'plain'
interface Notice {
  key: string
  tone: Tone
  text: string
}
export interface Question {
  server: string
  params: FormQuestion | UrlQuestion
  answer(result: ElicitResult): void
}

export const state = {
  link: 'connecting' as 'connecting' | 'live' | 'lost' | 'locked',
  /** Why the link is lost or locked. */
  problem: '',
  overview: undefined as Overview | undefined,
  servers: [] as ServerView[],
  lists: new Map<string, Lists>(),
  recording: true,
  /** Newest first. */
  calls: [] as CallRecord[],
  seconds: [] as Second[],
  notices: [] as Notice[],
  questions: [] as Question[],
  /** How far the bridge's clock is ahead of this one. */
  skew: 0,
}

let render = () => {}
export function onChange(listener: () => void): void {
  render = listener
}
export function set(changes: Partial<typeof state> = {}): void {
  Object.assign(state, changes)
  render()
}

/** The bridge's own address, which the console is under. */
export const BASE = new URL('..', location.href).href
const ADMIN_URL = `${BASE}admin/mcp`

export function dismiss(notice: Notice): void {
  set({ notices: state.notices.filter((other) => other !== notice) })
}

/** A notice replaces an earlier one with the same key. */
export function notify(tone: Tone, text: string, key = text): void {
  const notice = { key, tone, text }
  set({ notices: [...state.notices.filter((other) => other.key !== key), notice].slice(-MAX_NOTICES) })
  setTimeout(() => dismiss(notice), tone === 'bad' ? 2 * NOTICE_MS : NOTICE_MS)
}

let admin: Client | undefined
let watching = new AbortController()
const clients = new Map<string, Promise<Client>>()
const common = (headers?: Record<string, string>) => ({
  info: { name: 'ferrule-console', version: state.overview?.version ?? '0' },
  headers: { ...headers, authorization: `Bearer ${sessionStorage.getItem(TOKEN_KEY)}` },
  transport: 'streamable-http' as const,
  cache: false,
})

export async function ask<Name extends keyof AdminApi>(name: Name, params: Parameters<AdminApi[Name]>[0]) {
  if (!admin) throw new Error('The bridge cannot be reached')
  return (await admin.request(`console/${name}`, params)) as ReturnType<AdminApi[Name]>
}

/** For a button with no form of its own in which to show a failure. */
export const act: (...request: Parameters<typeof ask<keyof AdminApi>>) => Promise<unknown> = (name, params) =>
  ask(name, params).catch((error) => notify('bad', messageOf(error)))

export function clientOf(server: string): Promise<Client> {
  const onElicit = (params: Question['params'], { signal }: { signal: AbortSignal }) =>
    new Promise<ElicitResult>((resolve) => {
      const answer = (result: ElicitResult) => {
        set({ questions: state.questions.filter((other) => other.answer !== answer) })
        resolve(result)
      }
      signal.addEventListener('abort', () => answer({ action: 'cancel' }))
      set({ questions: [...state.questions, { server, params, answer }] })
    })
  const client =
    clients.get(server) ??
    connect(ADMIN_URL, {
      ...common({ [SERVER_HEADER]: encodeURIComponent(server) }),
      ...FOREVER,
      onElicit,
      onElicitUrl: onElicit,
    })
  clients.set(server, client)
  client.catch(() => clients.delete(server))
  return client
}

function announce(now: ServerView, before: ServerView | undefined): void {
  const { name, state: entered } = now
  if (!before || before.state === entered) return
  if (entered === 'ready' && before.state !== 'idle')
    notify('good', `${name} connected${now.fellBack ? ', after falling back to legacy SSE' : ''}`, name)
  else if (entered === 'retrying' && before.state === 'ready') notify('warn', `${name} was lost. Retrying`, name)
  else if (entered === 'failed') notify('bad', `${name} failed. ${now.error?.guidance}`, name)
}

function receive({ now, overview = state.overview, names, servers = [], calls = [], seconds = [] }: Update): void {
  const known = new Map(state.servers.map((server) => [server.name, server]))
  for (const server of servers) {
    const { name, listed } = server
    const before = known.get(name)
    announce(server, before)
    known.set(name, server)
    if (!listed) state.lists.delete(name)
    else if (listed !== before?.listed || state.link !== 'live') {
      ask('lists', { name }).then(
        (lists) => set({ lists: state.lists.set(name, lists) }),
        () => {},
      )
    }
  }
  for (const name of state.lists.keys()) if (names && !names.includes(name)) state.lists.delete(name)
  // Ids begin anew when the bridge does.
  const records = new Map([...state.calls, ...calls].map((call) => [keyOf(call), call]))
  set({
    link: 'live',
    overview,
    skew: now - Date.now(),
    servers: (names ?? [...known.keys()]).flatMap((name) => known.get(name) ?? []),
    calls: [...records.values()].sort((a, b) => b.at - a.at || b.id - a.id).slice(0, MAX_CALLS),
    seconds: [...state.seconds, ...seconds].slice(-CHART_SECONDS),
  })
}

export const keyOf = ({ at, id }: CallRecord) => `${at}/${id}`

/** Follows the bridge until it is called again. */
export async function watch(token?: string): Promise<void> {
  if (token !== undefined) sessionStorage.setItem(TOKEN_KEY, token)
  watching.abort()
  watching = new AbortController()
  const { signal } = watching
  if (!sessionStorage.getItem(TOKEN_KEY)) return set({ link: 'locked' })
  while (!signal.aborted) {
    try {
      if (!admin || token !== undefined) {
        token = undefined
        clients.clear()
        const onNotification = (_: string, update: unknown) => receive(update as Update)
        admin = await connect(ADMIN_URL, { ...common(), onNotification, signal })
      }
      await admin.request('console/watch', { traffic: state.recording }, { ...FOREVER, signal })
      set({ link: 'lost', problem: 'It has stopped.' })
    } catch (error) {
      if (signal.aborted) return
      if (hasCode(error, 'unauthorized', 'invalid_header')) {
        sessionStorage.removeItem(TOKEN_KEY)
        return set({ link: 'locked', problem: 'The bridge refused that token. A generated one changes at each start.' })
      }
      set({ link: 'lost', problem: hasCode(error, -32602, 'forbidden') ? messageOf(error) : '' })
    }
    admin?.close()
    admin = undefined
    await new Promise((resolve) => setTimeout(resolve, RECONNECT_MS))
  }
}

export function record(recording: boolean): void {
  // The end of a running call would never be heard.
  set({ recording, calls: state.calls.filter(({ outcome }) => outcome !== 'running') })
  watch()
}
