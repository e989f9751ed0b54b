import { parseArgs } from 'node:util'
import { FerruleError } from '@ferrule/jsonrpc'
import { nearest } from '@ferrule/protocol'

interface Flag {
  help: string
  /** What the help calls its value. Without one it is a switch. */
  value?: string
  /** It may be given more than once. */
  many?: boolean
  short?: string
  /** The variable that stands in when the flag is absent. */
  env?: string
}

type Flags = Record<string, Flag>

export type Values<F extends Flags> = {
  [Name in keyof F]?: F[Name] extends { many: true } ? string[] : F[Name] extends { value: string } ? string : boolean
}

export interface Invocation<F extends Flags> {
  flags: Values<F>
  /** The words before `--` that are no flags. */
  words: string[]
  /** The words after `--`, if there is one. */
  command: string[] | undefined
}

export interface Command<F extends Flags = Flags> {
  usage: string
  /** Paragraphs for `--help`. */
  about: string
  flags: F
  examples: readonly string[]
  /** Resolves with the exit code, or with nothing to keep running. */
  run(invocation: Invocation<F>): Promise<number | undefined>
}

export const defineCommand = <const F extends Flags>(command: Command<F>): Command<F> => command

export const usageError = (message: string): FerruleError => new FerruleError('usage', message)

export function parseInvocation<F extends Flags>(flags: F, argv: string[], env: NodeJS.ProcessEnv): Invocation<F> {
  const split = argv.indexOf('--')
  const args = split === -1 ? argv : argv.slice(0, split)
  const options = Object.fromEntries(
    Object.entries(flags).map(([name, { value, many, short }]) => [
      name,
      { type: value ? ('string' as const) : ('boolean' as const), multiple: !!many, ...(short && { short }) },
    ]),
  )
  for (const token of parseArgs({ args, options, strict: false, tokens: true }).tokens) {
    if (token.kind !== 'option' || Object.hasOwn(flags, token.name)) continue
    const meant = token.name.length > 1 ? nearest(token.name, Object.keys(flags)) : undefined
    throw usageError(
      `Unknown option ${token.rawName}. ${meant ? `Did you mean --${meant}?` : 'A command to start, and its options, go after --'}`,
    )
  }
  try {
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true })
    for (const [name, flag] of Object.entries(flags)) {
      const text = flag.env && env[flag.env]
      if (text) values[name] ??= flag.value ? text : !/^(0|false|no|off)$/i.test(text)
    }
    return { flags: values as Values<F>, words: positionals, command: split === -1 ? undefined : argv.slice(split + 1) }
  } catch (error) {
    throw usageError((error as Error).message)
  }
}

export function integerFlag(
  name: string,
  text: string | undefined,
  min: number,
  max = Number.MAX_SAFE_INTEGER,
): number | undefined {
  if (text === undefined) return undefined
  if (/^\d+$/.test(text.trim()) && Number(text) >= min && Number(text) <= max) return Number(text)
  throw usageError(
    `--${name} must be a whole number ${max === Number.MAX_SAFE_INTEGER ? `of at least ${min}` : `from ${min} to ${max}`}`,
  )
}

/** The items of a flag that may be repeated, or hold a list with commas. */
export const listFlag = (texts: string[] | undefined): string[] | undefined =>
  texts?.flatMap((text) => text.split(',').map((item) => item.trim())).filter(Boolean)

export function helpOf({ usage, about, flags, examples }: Command): string {
  const rows = Object.entries(flags).map(([name, { help, value, short, env }]) => ({
    left: `${short ? `-${short}, ` : ''}--${name}${value ? ` ${value}` : ''}`,
    right: help + (env ? ` [${env}]` : ''),
  }))
  const width = Math.max(...rows.map(({ left }) => left.length))
  const options = rows.map(({ left, right }) => `  ${left.padEnd(width)}  ${right}`).join('\n')
  return `Usage: ferrule ${usage}\n\n${about}\n\nOptions:\n${options}\n\nExamples:\n${examples.map((line) => `  ${line}`).join('\n')}\n`
}
