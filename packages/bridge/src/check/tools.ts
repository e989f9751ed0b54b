// Tool definitions, and the calls that the user has allowed.
import { convertSchema } from '@ferrule/client/providers'
import { ErrorCode, FerruleError, isObject, type JsonObject, messageOf } from '@ferrule/jsonrpc'
import { excerpt, headerParamsOf, type Tool } from '@ferrule/protocol'
import { compileSchema, describeIssues } from '@ferrule/protocol/schema'
import { fieldsOf, objectsIn } from '../loose-json.js'
import { cancel, longGrace, NOTHING } from './basics.js'
import { focus } from './inspect.js'
import { type Listed, list } from './lists.js'
import type { Probe, ToolCall } from './probe.js'
import type { RuleId } from './rules.js'

const PROVIDERS = { openai: 'OpenAI', anthropic: 'Anthropic', gemini: 'Gemini' } as const
/** Where the validator's refusal shows a limit of its own, and not that the schema is invalid. */
const BEYOND_VALIDATOR = /the dialect|another document|\bover \d|too large|refers to itself|\/pattern(Properties)?": "/
/** How long a call runs before it is cancelled, unless it reports progress sooner. */
const HEAD_START_MS = 200

function failureOf(attempt: () => unknown): string | undefined {
  try {
    attempt()
    return undefined
  } catch (error) {
    return messageOf(error)
  }
}

const lacksItems = (schema: unknown, depth = 0): boolean =>
  isObject(schema) &&
  depth < 64 &&
  (([schema.type].flat().includes('array') && schema.items === undefined) ||
    [
      schema.items,
      schema.anyOf,
      schema.oneOf,
      schema.allOf,
      ...[schema.properties, schema.$defs].map((map) => Object.values(fieldsOf(map))),
    ]
      .flat()
      .some((child) => lacksItems(child, depth + 1)))

/** What Ferrule's own adapter has to change before this provider takes the schema. */
function objectionsOf(source: JsonObject, dialect: keyof typeof PROVIDERS): string[] {
  try {
    const { schema, lost } = convertSchema(source, dialect)
    const combinator = ['anyOf', 'oneOf', 'allOf'].find((keyword) => keyword in source)
    const renamed = Object.keys(fieldsOf(source.properties)).filter(
      (key) => !Object.hasOwn(fieldsOf(schema.properties), key),
    )
    return [
      ...(combinator
        ? [`"${combinator}" at the top level is rejected`]
        : lost.map((loss) => `the schema has to change (${loss})`)),
      ...(dialect === 'anthropic' ? renamed.map((key) => `the parameter name ${JSON.stringify(key)} is rejected`) : []),
      ...(dialect === 'openai' && lacksItems(source) ? ['an array without "items" is rejected'] : []),
      ...(dialect === 'openai' && !source.properties && !combinator && !source.$ref
        ? ['an object without "properties" is rejected']
        : []),
    ]
  } catch (error) {
    return [`the schema cannot be used (${messageOf(error)})`]
  }
}

/** Every provider's objections in one sentence, which names together those that make the same. */
function providersFault(schema: JsonObject): string {
  const objectors = new Map<string, string[]>()
  for (const dialect of Object.keys(PROVIDERS) as (keyof typeof PROVIDERS)[])
    for (const objection of new Set(objectionsOf(schema, dialect)))
      objectors.set(objection, [...(objectors.get(objection) ?? []), PROVIDERS[dialect]])
  const list = (names: string[]) => names.join(', ').replace(/, (?=\w+$)/, ' and ')
  const fault = [...objectors].map(([objection, names]) => `for ${list(names)}, ${objection}`).join('; ')
  // A finding is cut at its end, where it names the tools.
  return excerpt(fault.replace(/^f/, 'F'), 450)
}

function inspectDefinitions(probe: Probe, listed: Listed[]): void {
  /** Tools with the same fault make one finding, which shows the first of them. */
  const faults = new Map<string, { rule: RuleId; fault: string; names: string[]; lines: string[] }>()
  const seen = new Set<string>()
  for (const [tool, page] of listed) {
    const { name, description, inputSchema } = tool
    if (typeof name !== 'string') continue
    const judge = (rule: RuleId, fault: string | false | undefined): boolean => {
      if (!fault) return probe.expect(rule, true, '', [])
      const group = faults.get(fault) ?? {
        rule,
        fault,
        names: [],
        lines: focus(page, 'tool', { name, inputSchema, ...tool }),
      }
      faults.set(fault, group)
      group.names.push(JSON.stringify(name))
      return false
    }
    judge('tool-unique', seen.has(name) && 'Two tools have one name')
    seen.add(name)
    if (
      judge(
        'tool-name',
        !/^[\w.-]{1,128}$/.test(name) && 'A name has other characters or another length than clients expect',
      )
    )
      judge(
        'provider-name',
        !/^[A-Za-z_][\w-]{0,63}$/.test(name) && 'Not all of OpenAI, Anthropic and Gemini accept the name',
      )
    judge('tool-description', !description && 'There is no description')
    const valid = ['inputSchema', 'outputSchema'].map((key) => {
      const schema = tool[key]
      if (!isObject(schema)) return false
      const failure = failureOf(() => compileSchema(schema))
      return judge(
        BEYOND_VALIDATOR.test(failure ?? '') ? 'tool-schema-portable' : 'tool-schema',
        failure && `${key}: ${failure}`,
      )
    })
    if (!valid[0] || !isObject(inputSchema)) continue
    judge('tool-header', failureOf(() => headerParamsOf(tool as unknown as Tool))?.replace(/^Tool ".*?": /, ''))
    judge('provider-schema', providersFault(inputSchema))
  }
  for (const { rule, fault, names, lines } of faults.values()) {
    const more = names.length > 5 ? ` and ${names.length - 5} more` : ''
    probe.expect(rule, false, `${fault}: ${names.slice(0, 5).join(', ')}${more}`, lines)
  }
}

async function call(probe: Probe, params: ToolCall, tool: Tool | undefined, outputSchema: unknown): Promise<void> {
  const answer = await probe.ask('tools/call', { ...params }, { tool })
  const { result } = answer
  if (!result || result.isError || result.resultType === 'input_required')
    return probe.plan.findings.note(
      `${params.name} did not succeed, so its output was not checked: ${JSON.stringify(answer.error ?? result?.content ?? answer.outcome)}`,
    )
  const { structuredContent: output, content } = result
  if (output !== undefined)
    probe.expect(
      'tool-output-text',
      objectsIn(content).some(({ type }) => type === 'text'),
      `${params.name} returned structured content and no text`,
      answer,
    )
  if (isObject(outputSchema) && !failureOf(() => compileSchema(outputSchema))) {
    const issues =
      output === undefined
        ? [{ path: [], message: 'there is no structuredContent' }]
        : compileSchema(outputSchema)(output)
    probe.expect(
      'tool-output',
      !issues,
      `${params.name} breaks its outputSchema: ${issues && describeIssues(issues)}`,
      answer,
    )
  }
  const mirrored = Object.keys(probe.headersFor('tools/call', { ...params }, tool)).find((name) =>
    name.startsWith('mcp-param-'),
  )
  if (!mirrored) return
  const bare = await probe.ask('tools/call', { ...params }, { tool, headers: { [mirrored]: undefined } })
  probe.expectError('http-headers', `A call without ${mirrored}`, bare, -32020, 400)
}

async function callAndCancel(probe: Probe, params: ToolCall, tool: Tool | undefined): Promise<void> {
  const running = probe.start('tools/call', { ...params }, { tool })
  await probe.until(() => probe.settled(running) || running.progress > -Infinity, HEAD_START_MS)
  // Over HTTP the cancellation could overtake the call.
  await probe.alive()
  const early = running.response
  if (!early) await cancel(probe, running)
  // A result may have crossed the cancellation. An error in answer to it has not.
  if (early || running.result) return probe.plan.findings.note(`${params.name} ended before it could be cancelled`)
  if (probe.modern && probe.http) return
  // Progress that was already on its way, on another HTTP stream, may still come.
  await probe.until(() => probe.settled(running), HEAD_START_MS)
  const { progress } = running
  const goesOn = () => running.response || running.progress > progress
  await probe.until(() => goesOn() || probe.settled(running), longGrace(probe))
  const fault = `${params.name} ${running.response ? 'was answered' : 'went on'} after it was cancelled`
  probe.expect('cancel-honoured', !goesOn(), fault, running)
  running.abort()
}

export async function tools(probe: Probe): Promise<void> {
  const listed = await list(probe, 'tools')
  inspectDefinitions(probe, listed)
  const { calls, cancels, findings } = probe.plan
  if (calls.length + cancels.length === 0) {
    if (listed.length > 0) findings.note('No tool was called. Name one with --call or --cancel to check its results')
    return
  }
  const find = ({ name }: ToolCall): [Tool | undefined, unknown] => {
    const tool = listed.find(([item]) => item.name === name)?.[0] as Tool | undefined
    if (!tool) throw new FerruleError('unknown_tool', `The server lists no tool "${name}" in ${probe.revision}`)
    return [failureOf(() => headerParamsOf(tool)) ? undefined : tool, tool.outputSchema]
  }
  for (const params of calls) await call(probe, params, ...find(params))
  for (const params of cancels) await callAndCancel(probe, params, find(params)[0])
  probe.expectError(
    'tool-unknown',
    'An unknown tool',
    await probe.ask('tools/call', { name: NOTHING, arguments: {} }),
    ErrorCode.InvalidParams,
  )
}
