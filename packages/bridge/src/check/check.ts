// Finds the transport and the revisions that a server offers, and takes it through every step in each.
import type { CommandTarget } from '@ferrule/client'
import type { ServerConfig } from '@ferrule/client/config'
import { routeTo } from '@ferrule/client/node/relay'
import { FerruleError, messageOf } from '@ferrule/jsonrpc'
import { HttpError, hasCode, isLegacyRevision, isModern, LATEST, REVISIONS, type Revision } from '@ferrule/protocol'
import { type Outbound, reach } from '../outbound.js'
import { Secrets } from '../secrets.js'
import * as basics from './basics.js'
import { Findings, type Report } from './findings.js'
import * as http from './http.js'
import * as lists from './lists.js'
import { type Plan, Probe, Unanswered } from './probe.js'
import { tools } from './tools.js'
import type { Address, Exchange, Remote } from './wire.js'

export interface CheckOptions extends Partial<Omit<Plan, 'findings'>> {
  /** The server's name in a config file. */
  name?: string
  outbound?: Outbound
  /** Default: all that the server offers. */
  revisions?: readonly Revision[]
  ignore?: readonly string[]
  onStep?(revision: Revision, step: string): void
}

type Step = [name: string, run: (probe: Probe) => Promise<void>]

/** What may upset a server comes late, and what ends the connection last. */
const STEPS: Step[] = [
  ['the GET stream', http.listening],
  ['request ids', basics.requests],
  ['unknown methods', basics.unknownMethod],
  ['tools', tools],
  ['resources', lists.resources],
  ['prompts', lists.prompts],
  ['logging', lists.logging],
  ['metadata', basics.metadata],
  ['subscriptions', basics.subscription],
  ['headers', http.headers],
  ['origins', http.origin],
  ['credentials', http.credentials],
  ['notifications', basics.notifications],
  ['batches', basics.batch],
  ['malformed messages', basics.malformed],
  ['streams', http.streams],
  ['sessions', http.session],
  ['shutdown', basics.shutdown],
]

/** How many steps of one revision may end in silence before the rest is given up. */
const MAX_SILENCES = 4

const LEGACY = REVISIONS.filter(isLegacyRevision)

/** One server on one transport. */
class Survey {
  readonly offered: Revision[] = []
  /** The handshakes that came to nothing. */
  readonly declined: { probe: Probe; greeting: Exchange }[] = []
  /** How long the server took to agree to a revision, its start included. */
  #startMs: number | undefined

  constructor(
    readonly address: Address,
    readonly plan: Plan,
    readonly options: CheckOptions,
  ) {}

  async run(): Promise<void> {
    const wanted = (revision: Revision) => this.options.revisions?.includes(revision) ?? true
    // Legacy comes first, because a legacy server may meet server/discover with silence.
    for (const revision of LEGACY.filter(wanted)) {
      await this.#check(revision)
      const last = this.declined.at(-1)?.greeting
      if (this.offered.length === 0 && !last?.response && !last?.refused) break
    }
    if (wanted(LATEST) && this.address.kind !== 'sse') await this.#check(LATEST)
  }

  /** Whether the greeting shows that the server speaks the probe's revision. */
  async #agrees(probe: Probe, greeting: Exchange): Promise<boolean> {
    const { result, error } = greeting
    if (!probe.modern)
      return !!result && (typeof result.protocolVersion !== 'string' || result.protocolVersion === probe.revision)
    if (result)
      return Array.isArray(result.supportedVersions)
        ? result.supportedVersions.includes(probe.revision)
        : 'resultType' in result && 'capabilities' in result
    if (error?.code !== -32601) return false
    const features: string[] = []
    for (const feature of ['tools', 'resources', 'prompts'])
      if ((await probe.attempt(`${feature}/list`)).result?.resultType) features.push(feature)
    if (features.length === 0) return false
    probe.capabilities = Object.fromEntries([...features, 'completions'].map((feature) => [feature, {}]))
    probe.trivial = `${features[0]}/list`
    probe.expect('discover', false, 'The server speaks this revision, and lacks server/discover', greeting)
    return true
  }

  async #open(revision: Revision): Promise<Probe | undefined> {
    const probe = new Probe(this.address, revision, this.plan)
    try {
      const since = performance.now()
      const patience =
        probe.modern && this.#startMs !== undefined ? 3 * this.#startMs + basics.longGrace(probe) : Infinity
      const greeting = await probe.greet(revision, Math.min(patience, this.plan.connectTimeoutMs))
      if (await this.#agrees(probe, greeting)) {
        this.#startMs ??= performance.now() - since
        this.plan.findings.offer(revision)
        probe.accept()
        probe.expect('discover', true, '', [])
        await probe.begin()
        return probe
      }
      const cause = greeting.failure ?? probe.closed
      if (cause && !(cause instanceof HttpError) && !hasCode(cause, 'process_exited', 'connection_lost')) throw cause
      if (greeting.status === 401 || greeting.status === 403)
        throw new HttpError(
          greeting.status,
          `The server answers ${greeting.outcome}. Give it credentials with --header, or run "ferrule login"`,
        )
      greeting.failure = cause
      if (!greeting.response && !greeting.refused && !cause && patience < Infinity)
        this.plan.findings.note(`server/discover got no answer, so ${revision} was taken to be unsupported`)
      if (!probe.modern && this.offered.length > 0 && !greeting.result)
        this.plan.findings.note(`${revision} was not tested: initialize got ${greeting.outcome}`)
      this.declined.push({ probe, greeting })
    } catch (error) {
      await probe.close()
      throw error
    }
    await probe.close()
    return undefined
  }

  /** The steps that need to know what else the server offers. */
  #comparisons(revision: Revision): Step[] {
    if (!isModern(revision)) return this.offered.length === 1 ? [['versions', basics.negotiation]] : []
    const refusal = this.declined[0]?.greeting
    if (this.options.revisions || this.offered.length > 1 || !refusal) return []
    const hint = async (probe: Probe) => {
      const named = JSON.stringify(refusal.response ?? refusal.body).includes(revision)
      probe.expect('initialize-hint', named, `initialize got ${refusal.outcome}, which names no version`, refusal)
    }
    return [
      ['versions', hint],
      ['legacy requests', http.sessionless],
    ]
  }

  async #check(revision: Revision): Promise<void> {
    this.options.onStep?.(revision, 'the handshake')
    let probe = await this.#open(revision)
    if (!probe) {
      const claim = this.declined.find(({ greeting }) => greeting.result?.protocolVersion === revision)
      const lines = [claim, this.declined.at(-1)].flatMap((each) => each?.greeting.lines ?? [])
      if (claim)
        this.plan.findings.add({
          rule: 'version-negotiation',
          revision,
          message: `The server offered ${revision}, and then did not agree to it`,
          lines,
        })
      return
    }
    this.offered.push(revision)
    let silences = 0
    try {
      for (const [name, step] of [...this.#comparisons(revision), ...STEPS]) {
        if (silences === MAX_SILENCES)
          throw new FerruleError(
            'timeout',
            `The server keeps failing to answer, so the check stopped before ${name} in ${revision}`,
          )
        probe ??= await this.#open(revision)
        if (!probe)
          throw new FerruleError(
            'connection_lost',
            `The server did not come back in ${revision}, so the check stopped before ${name}`,
          )
        this.options.onStep?.(revision, name)
        try {
          await step(probe)
        } catch (error) {
          if (error instanceof Unanswered) silences++
          else if (!(error instanceof HttpError && error.status === 403) && !hasCode(error, 'message_too_large'))
            throw error
          this.plan.findings.note(
            `The checks of ${name} were cut short${error instanceof Unanswered ? '' : `: ${messageOf(error)}`}`,
          )
          await probe.close()
          probe = undefined
        }
      }
    } finally {
      await probe?.close()
    }
  }
}

function whyNot({ address, declined, plan }: Survey): string {
  const greeting = declined[0]?.greeting
  if (!greeting) return `${address.kind} has no such revision`
  const { method, result, error, failure, outcome, status } = greeting
  if (failure) return `${address.kind}: ${messageOf(failure)}`
  if (result) return `${method} offered ${JSON.stringify(result.protocolVersion ?? result.supportedVersions)}`
  const detail = error
    ? ` (${JSON.stringify(error.message)})`
    : status
      ? ''
      : ` in ${plan.connectTimeoutMs} ms (--connect-timeout)`
  return `${address.kind}: ${method} got ${outcome}${detail}`
}

async function addressesOf(
  server: ServerConfig,
  { outbound = {}, name }: CheckOptions,
  secrets: Secrets,
): Promise<[label: string, Address[]]> {
  const [target, route] = await reach(server, outbound, name)
  const { label, ways } = routeTo(target, route)
  if (typeof target !== 'string') return [label, [{ kind: 'stdio', child: target as CommandTarget }]]
  const { auth: stored, agent } = route
  const auth: Remote['auth'] = stored && {
    ...stored,
    async headers(request) {
      const headers = await stored.headers(request)
      // A DPoP proof is new for each request, and is of no use again.
      secrets.addHeaders(Object.fromEntries(Object.entries(headers).filter(([name]) => name.toLowerCase() !== 'dpop')))
      return headers
    },
  }
  const headers = { ...route.headers } as Record<string, string>
  return [label, ways.map(({ kind }) => ({ kind: kind as Remote['kind'], url: new URL(target), headers, auth, agent }))]
}

/** Rejects only when `signal` aborts. A server that cannot be checked has an `error` in its report. */
export async function checkServer(server: ServerConfig, options: CheckOptions = {}): Promise<Report> {
  const {
    outbound,
    calls = [],
    cancels = [],
    timeoutMs = 10_000,
    connectTimeoutMs = 30_000,
    signal = new AbortController().signal,
  } = options
  const secrets = new Secrets(server, outbound ?? {})
  for (const call of [...calls, ...cancels]) secrets.addNamed(call.arguments)
  const findings = new Findings(secrets, options.ignore ?? [])
  const plan = { findings, calls, cancels, timeoutMs, connectTimeoutMs, signal }
  const surveys: Survey[] = []
  let label = 'The server'
  let error: string | undefined
  try {
    const [named, addresses] = await addressesOf(server, options, secrets)
    label = named
    for (const address of addresses) {
      const survey = new Survey(address, plan, options)
      surveys.push(survey)
      await survey.run()
      // A server that answers in JSON-RPC has shown its transport.
      if (survey.offered.length > 0 || survey.declined.some(({ greeting }) => greeting.result)) break
    }
    const offered = surveys.at(-1)?.offered ?? []
    if (offered.length === 0) {
      // What it wrote in place of an answer may be the cause.
      for (const { declined } of surveys)
        if (!declined[0]?.greeting.response && !declined[0]?.probe.http) declined[0]?.probe.accept()
      throw new FerruleError('connect_failed', `The server agreed to no revision. ${surveys.map(whyNot).join('; ')}`)
    }
    const lacking = options.revisions?.filter((revision) => !offered.includes(revision)) ?? []
    if (lacking.length > 0)
      throw new FerruleError('unsupported_revision', `The server does not offer ${lacking.join(', ')}`)
  } catch (thrown) {
    signal.throwIfAborted()
    error = findings.clean(messageOf(thrown), 2000)
  }
  const transport = surveys.find(({ offered }) => offered.length > 0)?.address.kind
  return { server: findings.clean(options.name ?? label), transport, ...findings.summary(), error }
}
