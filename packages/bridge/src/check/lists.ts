// Lists and their pages, and what can be read or got without running a tool.
import { ErrorCode, type JsonObject } from '@ferrule/jsonrpc'
import { Meta } from '@ferrule/protocol'
import { fieldsOf, objectsIn } from '../loose-json.js'
import { aside, NOTHING } from './basics.js'
import type { Probe } from './probe.js'
import type { Exchange } from './wire.js'

type Feature = 'tools' | 'resources' | 'prompts'

/** An item, and the page that it came on. */
export type Listed = [item: JsonObject, page: Exchange]

const MAX_PAGES = 1000
const MAX_LIST_CHARS = 64 * 1024 * 1024
/** How many resources are read, and how many prompts are got. */
const SAMPLE = 10

const namesOn = (page: Exchange, key: string): string[] =>
  objectsIn(page.result?.[key]).map(({ uri, uriTemplate, name }) => JSON.stringify(uri ?? uriTemplate ?? name))
const same = (a: string[], b: string[]): boolean => a.join() === b.join()

async function pagesFrom(probe: Probe, first: Exchange, key: string): Promise<Listed[]> {
  const { method } = first
  const pages = [first]
  const cursors = new Set<string>()
  for (let page = first, size = 0; typeof page.result?.nextCursor === 'string';) {
    const cursor = page.result.nextCursor
    if (
      !probe.expect(
        'cursor-loop',
        !cursors.has(cursor),
        `${method} gives the same cursor again, so it never ends`,
        page,
      )
    ) {
      pages.pop()
      break
    }
    size += JSON.stringify(page.result).length
    if (cursors.add(cursor).size >= MAX_PAGES || size > MAX_LIST_CHARS) {
      probe.plan.findings.note(`Only the first ${pages.length} pages of ${method} were read`)
      break
    }
    page = await probe.ask(method, { cursor })
    if (!probe.expect('cursor-stable', page.result, `${method} with its own cursor got ${page.outcome}`, page)) break
    const scopes = [first, page].map(({ result }) => result?.cacheScope)
    probe.expect('page-scope', scopes[0] === scopes[1], `The pages of ${method} differ in cacheScope`, [
      ...first.lines,
      ...page.lines,
    ])
    if (pages.push(page) > 2) continue
    const again = await probe.ask(method, { cursor })
    probe.expect(
      'cursor-stable',
      same(namesOn(page, key), namesOn(again, key)),
      `${method} gave two different pages for one cursor`,
      [...page.lines, ...again.lines],
    )
  }
  probe.expectError(
    'cursor-invalid',
    `${method} with a made-up cursor`,
    await probe.ask(method, { cursor: NOTHING }),
    ErrorCode.InvalidParams,
  )
  return pages.flatMap((page) => objectsIn(page.result?.[key]).map((item): Listed => [item, page]))
}

/** A list may change with time, so a difference counts only if the first connection's list has stayed the same. */
async function expectSameElsewhere(probe: Probe, first: Exchange, feature: Feature): Promise<void> {
  const { method } = first
  const cold = await aside(probe, (other) =>
    other.attempt(method, undefined, { timeoutMs: probe.plan.connectTimeoutMs }),
  )
  const again = await probe.ask(method)
  const [before = [], other = [], after = []] = [first, cold, again].map((page) => namesOn(page, feature))
  const unchanged = same(before.toSorted(), after.toSorted())
  if (unchanged && feature === 'tools')
    probe.expect('tool-order', same(before, after), 'The same tools came in another order', [
      ...first.lines,
      ...again.lines,
    ])
  // A second process may fail to start for reasons of its own, such as a lock.
  if (!cold.response)
    return probe.plan.findings.note(`A second connection got no response to ${method}, so the two were not compared`)
  if (!probe.expect('stateless', cold.result, `${method} as a connection's first request got ${cold.outcome}`, cold))
    return
  if (unchanged && first.result?.nextCursor === undefined)
    probe.expect(
      'list-varies',
      same(before.toSorted(), other.toSorted()),
      `${method} differs between two connections`,
      [...first.lines, ...cold.lines],
      feature,
    )
}

export async function list(probe: Probe, feature: Feature): Promise<Listed[]> {
  const first = await probe.ask(`${feature}/list`)
  if (!probe.declares(feature)) {
    probe.expect(
      'capability-declared',
      namesOn(first, feature).length === 0,
      `The server lists ${feature} without the capability`,
      first,
      feature,
    )
    return []
  }
  if (
    !probe.expect(
      'list-declared',
      first.result,
      `${first.method} got ${first.outcome}, though the capability is declared`,
      first,
      feature,
    )
  )
    return []
  const listed = await pagesFrom(probe, first, feature)
  if (probe.modern) await expectSameElsewhere(probe, first, feature)
  return listed
}

export async function resources(probe: Probe): Promise<void> {
  const listed = await list(probe, 'resources')
  if (!probe.declares('resources')) return
  const templates = await probe.ask('resources/templates/list')
  if (probe.expect('resource-unreadable', templates.result, `${templates.method} got ${templates.outcome}`, templates))
    await pagesFrom(probe, templates, 'resourceTemplates')
  const missing = await probe.ask('resources/read', { uri: `ferrule-check://${NOTHING}` })
  // A server that has content for any address has no missing resource.
  if (objectsIn(missing.result?.contents).length === 0)
    probe.expectError(
      'resource-missing',
      'A missing resource',
      missing,
      probe.modern ? ErrorCode.InvalidParams : -32002,
    )
  if (!probe.modern && probe.declares('resources', 'subscribe') && listed[0]) {
    for (const method of ['resources/subscribe', 'resources/unsubscribe']) {
      const answer = await probe.ask(method, { uri: listed[0][0].uri })
      probe.expect(
        'resource-subscribe',
        answer.error?.code !== ErrorCode.MethodNotFound,
        `${method} is unknown`,
        answer,
      )
    }
  }
  for (const [{ uri }] of listed.slice(0, SAMPLE)) {
    if (typeof uri !== 'string') continue
    const read = await probe.ask('resources/read', { uri })
    probe.expect('resource-unreadable', read.result || needsMore(read), `Reading ${uri} got ${read.outcome}`, read)
  }
}

/** Whether the server wanted a capability, which the check never declares. */
const needsMore = ({ error }: Exchange): boolean =>
  error?.code === -32021 || !!fieldsOf(error?.data).requiredCapabilities

export async function prompts(probe: Probe): Promise<void> {
  const listed = (await list(probe, 'prompts')).slice(0, SAMPLE)
  if (!probe.declares('prompts')) return
  probe.expectError(
    'prompt-errors',
    'An unknown prompt',
    await probe.ask('prompts/get', { name: NOTHING }),
    ErrorCode.InvalidParams,
  )
  const complete = (name: unknown, argument: unknown) =>
    probe.ask('completion/complete', { ref: { type: 'ref/prompt', name }, argument: { name: argument, value: '' } })
  for (const [{ name, arguments: all }] of listed) {
    if (typeof name !== 'string') continue
    const got = await probe.ask('prompts/get', { name, arguments: {} })
    if (objectsIn(all).some(({ required }) => required === true))
      probe.expectError(
        'prompt-errors',
        `The prompt ${name} without its required arguments`,
        got,
        ErrorCode.InvalidParams,
      )
    const [argument] = objectsIn(all)
    if (!argument) continue
    const completed = await complete(name, argument.name)
    const { values } = fieldsOf(completed.result?.completion)
    if (probe.revision >= '2025-03-26' && Array.isArray(values) && values.length > 0)
      probe.expect(
        'capability-declared',
        probe.declares('completions'),
        'The server completes without the capability',
        completed,
        'utilities/completion',
      )
  }
  if (probe.declares('completions'))
    probe.expectError(
      'completion-errors',
      'Completion for an unknown prompt',
      await complete(NOTHING, NOTHING),
      ErrorCode.InvalidParams,
    )
}

export async function logging(probe: Probe): Promise<void> {
  if (!probe.declares('logging')) return
  const odd = probe.modern
    ? await probe.ask(probe.trivial, undefined, { meta: { [Meta.logLevel]: NOTHING } })
    : await probe.ask('logging/setLevel', { level: NOTHING })
  probe.expectError('log-level', 'An unknown log level', odd, ErrorCode.InvalidParams)
}
