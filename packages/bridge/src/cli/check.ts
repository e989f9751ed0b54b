import { nearest, REVISIONS } from '@ferrule/protocol'
import { checkServer } from '../check/check.js'
import type { Report } from '../check/findings.js'
import { asJUnit, fails, forPeople } from '../check/formats.js'
import type { ToolCall } from '../check/probe.js'
import { LEVELS, RULES } from '../check/rules.js'
import { argumentsOf } from './arguments.js'
import { defineCommand, integerFlag, listFlag, usageError } from './command.js'
import { CONSOLE_FLAGS } from './console-changes.js'
import { interruptible } from './interrupt.js'
import { print, printJson } from './output.js'
import { outboundOf, requireTarget, serverNamed, TARGET_FLAGS } from './target.js'
import { report, showStatus } from './terminal.js'

function choose<Choice extends string>(flag: string, word: string, choices: readonly Choice[]): Choice {
  const chosen = choices.find((choice) => choice.toLowerCase() === word.toLowerCase())
  if (chosen) return chosen
  if (choices.length < 10) throw usageError(`--${flag} is one of ${choices.join(', ')}`)
  const meant = nearest(word, choices)
  throw usageError(
    `--${flag} names no rule. ${meant ? `Did you mean ${meant}?` : 'A finding gives its rule in brackets'}`,
  )
}

async function toolCallOf(text: string): Promise<ToolCall> {
  const [, name, json] = /^([^={]+)(?:=(.*))?$/s.exec(text) ?? []
  if (!name) throw usageError(`--call and --cancel take TOOL or TOOL=ARGS_JSON, as in 'echo={"text":"hi"}'`)
  return { name, arguments: await argumentsOf(json) }
}

export const command = defineCommand({
  usage: 'check [OPTIONS] TARGET',
  about:
    'Tests a server against the specification, in each revision that it offers. It calls no tool unless told to.\n' +
    'With --config, tests every enabled server.\n' +
    'Exits with 1 if a MUST is broken, or if the check could not be finished.',
  flags: {
    call: { value: 'TOOL[=ARGS_JSON]', many: true, help: 'Run this tool in each revision, and check its result' },
    cancel: { value: 'TOOL[=ARGS_JSON]', many: true, help: 'Start this slow tool in each revision, and cancel it' },
    revision: { value: 'DATE', many: true, help: 'Test only this revision, and require it' },
    'fail-on': { value: 'LEVEL', help: 'The lowest level that fails: must, should or advice. Default: must' },
    ignore: { value: 'RULE', many: true, help: 'Leave this rule out of the report' },
    json: { help: 'Print JSON' },
    junit: { help: 'Print JUnit XML, and the report for people on stderr' },
    ...TARGET_FLAGS,
    ...CONSOLE_FLAGS,
    server: { value: 'NAME', short: 's', many: true, help: 'Test only this server of the config' },
    timeout: { value: 'MS', help: 'How long a request may go without an answer. Default: 10000' },
    'connect-timeout': { value: 'MS', help: 'How long a server may take to start. Default: 30000' },
  },
  examples: [
    'ferrule check http://127.0.0.1:3000/mcp',
    `ferrule check --call 'echo={"text":"hi"}' -- node server.js`,
    'ferrule check --junit --fail-on should --config mcp.json > check.xml',
  ],
  async run(invocation) {
    const { flags } = invocation
    const target = await requireTarget(invocation)
    if (flags.server && target.file === undefined) throw usageError('--server goes with --config')
    if (flags.json && flags.junit) throw usageError('Give --json or --junit, not both')
    const threshold = choose('fail-on', flags['fail-on'] ?? 'must', LEVELS)
    const options = {
      outbound: outboundOf(invocation),
      revisions: flags.revision
        ?.flatMap((text) => text.split(','))
        .map((date) => choose('revision', date.trim(), REVISIONS)),
      ignore: listFlag(flags.ignore)?.map((rule) => choose('ignore', rule, Object.keys(RULES))),
      calls: await Promise.all(flags.call?.map(toolCallOf) ?? []),
      cancels: await Promise.all(flags.cancel?.map(toolCallOf) ?? []),
      timeoutMs: integerFlag('timeout', flags.timeout, 1),
      connectTimeoutMs: integerFlag('connect-timeout', flags['connect-timeout'], 1),
    }
    const { servers } = target.config
    const names = flags.server ?? Object.keys(servers).filter((name) => servers[name]?.enabled)
    const chosen = names.map((name) => [name, serverNamed(target, name)] as const)
    if (names.length === 0) throw usageError(`${target.file} has no enabled server`)
    if (names.length > 1 && (flags.call || flags.cancel))
      throw usageError('Name the server whose tool is to run, with --server')
    return interruptible(async ({ signal }) => {
      const reports: Report[] = []
      for (const [key, server] of chosen) {
        const name = target.file === undefined ? undefined : key
        const onStep = (revision: string, step: string) =>
          showStatus(`Checking ${name ? `${name}: ` : ''}${step} in ${revision}…`)
        const result = await checkServer(server, { ...options, name, signal, onStep })
        const text = `${reports.push(result) > 1 ? '\n\n' : ''}${forPeople(result)}`
        if (flags.junit) report(text)
        else if (!flags.json) print(text)
      }
      const passed = reports.every(
        ({ error, findings }) => !error && !findings.some((finding) => fails(finding, threshold)),
      )
      if (flags.json) printJson({ version: 1, passed, servers: reports })
      if (flags.junit) print(asJUnit(reports, threshold))
      return passed ? 0 : 1
    })
  },
})
