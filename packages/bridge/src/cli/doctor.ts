import type { Hub, ServerFailure, ServerStatus } from '@ferrule/client'
import type { Tool } from '@ferrule/protocol'
import { defineCommand } from './command.js'
import { openHub, startServers } from './hub.js'
import { interruptible } from './interrupt.js'
import { count, indent, paragraph, print, printJson } from './output.js'
import { CLIENT_FLAGS, inFlags, setupOf } from './servers.js'
import { type CliTarget, requireTarget } from './target.js'

const { 'no-input': _, ...FLAGS } = CLIENT_FLAGS

const SLOW_MS = 5000
const COSTLY_TOKENS = 5000

/** What a model is shown of a tool, at four bytes of JSON to a token. */
const tokensOf = ({ name, description, inputSchema }: Tool): number =>
  Math.ceil(Buffer.byteLength(JSON.stringify({ name, description, inputSchema })) / 4)

/** The hub's advice is for a host with a config. */
function explain(error: ServerFailure, file: string | undefined): ServerFailure {
  const [cause = '', login] = error.code === 'login_required' ? error.message.split('. Run: ') : [error.message]
  const guidance = login ? `Run: ${login}` : error.guidance.replace(' Then reconnect.', '')
  const reword = (text: string) => inFlags(file ? text : text.replace('startup_timeout_ms', '--connect-timeout'))
  return { ...error, message: reword(cause), guidance: reword(guidance) }
}

function examine(hub: Hub, { config, file }: CliTarget, status: ServerStatus, oddities: string[]) {
  const { name, state, transport, revision, serverInfo, startupMs, error } = status
  const { deferred, command, excludeTools, includeTools } = config.servers[name] ?? {}
  const tools = state === 'ready' ? hub.allTools().filter(({ server }) => server === name) : []
  const costs = tools
    .map(({ tool, definition }) => ({ tool, tokens: tokensOf(definition) }))
    .sort((a, b) => b.tokens - a.tokens)
  const estimatedTokens = costs.reduce((total, { tokens }) => total + tokens, 0)
  const absent =
    state === 'ready'
      ? (includeTools ?? []).filter(
          (tool) => !excludeTools?.includes(tool) && !tools.some((each) => each.tool === tool),
        )
      : []
  const advice = [
    ...status.warnings.map(({ message }) => message),
    ...oddities,
    absent.length > 0 && `The config includes tools that the server lacks: ${absent.join(', ')}`,
    (startupMs ?? 0) > SLOW_MS &&
      /(^|[\\/])(npx|uvx|bunx)(\.\w+)?$/.test(command ?? '') &&
      'It is slow to start. Install its package, and run that directly',
    estimatedTokens > COSTLY_TOKENS &&
      !deferred &&
      `Its tools take up much of every prompt, most of all ${costs
        .slice(0, 3)
        .map(({ tool, tokens }) => `${tool} (${tokens})`)
        .join(', ')}. ` + `${file ? 'Set' : 'In a config, set'} "deferred", or exclude the tools that you do not use`,
  ]
  return {
    name,
    state,
    transport,
    revision,
    serverInfo,
    startupMs,
    deferred,
    tools: tools.length,
    estimatedTokens,
    error: error && explain(error, file),
    advice: [...new Set(advice)].filter((text) => typeof text === 'string'),
  }
}

type Finding = ReturnType<typeof examine>

const isFaulty = ({ state }: Finding): boolean => state !== 'ready' && state !== 'disabled'

function describe(finding: Finding, width: number): string {
  const { name, state, startupMs, tools, estimatedTokens, deferred, transport, revision, error, advice } = finding
  const head = (mark: string) => `${mark} ${name.padEnd(width)}  `
  if (state === 'disabled') return `${head('-')}disabled`
  const cost = `about ${count(estimatedTokens, 'token')}${deferred ? ' (deferred)' : ''}`
  const summary = error
    ? `${head('✗')}${error.code === 'login_required' ? 'needs a login' : `failed (${error.kind.replace('_', ' ')})`}`
    : `${head('✓')}started in ${startupMs} ms, ${count(tools, 'tool')}, ${cost}, ${transport} ${revision}`
  const details = [
    ...(error ? [error.message, `Fix: ${error.guidance}`] : []),
    ...advice.map((text) => `Note: ${text}`),
  ]
  // A command that is broken over lines cannot be pasted.
  return [
    summary,
    ...details.map((text) => (text.startsWith('Fix: Run:') ? indent(text, '    ') : paragraph(text))),
  ].join('\n')
}

export const command = defineCommand({
  usage: 'doctor [OPTIONS] TARGET',
  about:
    'Starts each server and says whether it works, how long it took, what its tools cost in tokens (estimated) and\n' +
    'what to fix. It calls no tool. Exits with 1 unless there is an enabled server and every one works.',
  flags: FLAGS,
  examples: ['ferrule doctor --config mcp.json', 'ferrule doctor --json https://example.com/mcp'],
  async run(invocation) {
    const target = await requireTarget(invocation)
    return interruptible(async (stop) => {
      const hub = await openHub(target, setupOf(invocation, stop))
      try {
        await startServers(hub, stop.signal)
        const findings = hub.status().map(async (status) => {
          const client = status.state === 'ready' ? await hub.client(status.name) : undefined
          return examine(hub, target, status, client?.diagnostics.slice(0, 5) ?? [])
        })
        const servers = await Promise.all(findings)
        const warnings = target.config.warnings.map(({ message }) => message)
        if (servers.every(({ state }) => state === 'disabled')) warnings.push(`${target.file} has no enabled server`)
        const working = servers.filter(({ state }) => state === 'ready')
        const enabled = working.length + servers.filter(isFaulty).length
        const ok = enabled > 0 && working.length === enabled
        const estimatedTokens = working.reduce((total, each) => total + (each.deferred ? 0 : each.estimatedTokens), 0)
        const width = Math.max(...servers.map(({ name }) => name.length))
        const verdict = `Working: ${working.length} of ${count(enabled, 'server')}. Tools in every prompt: about ${count(estimatedTokens, 'token')}.`
        if (invocation.flags.json) printJson({ ok, estimatedTokens, servers, warnings })
        else
          print(
            [
              ...servers.map((each) => describe(each, width)),
              ...warnings.map((text) => `Note: ${text}`),
              '',
              verdict,
            ].join('\n'),
          )
        return ok ? 0 : 1
      } finally {
        await hub.close()
      }
    })
  },
})
