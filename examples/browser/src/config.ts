import { accessSync, constants } from 'node:fs'
import { delimiter, resolve } from 'node:path'
import { z } from 'zod'

const flag = z.stringbool()
const count = z.coerce.number().int().positive()
const address = z.url({ protocol: /^https?$/, error: 'must be an http or https address' })
const list = z.string().transform((text) => text.split(',').map((each) => each.trim()))

const Environment = z.object({
  BROWSER_PATH: z.string().optional(),
  BROWSER_HEADLESS: flag.default(true),
  BROWSER_ARGS: z.string().default(''),
  BROWSER_SEARCH_URL: address
    .includes('{query}', { error: 'must contain {query}' })
    .default('https://html.duckduckgo.com/html/?q={query}'),
  BROWSER_TIMEOUT_MS: count.max(600_000).default(30_000),
  BROWSER_PORT: z.coerce.number().int().min(0).max(65_535).optional(),
  BROWSER_HOST: z.string().optional(),
  BROWSER_ALLOWED_HOSTS: list.optional(),
  BROWSER_KEYS: list
    .refine((keys) => keys.every((key) => /^[\w.-]+:\S{16,}$/.test(key)), {
      error: 'must be NAME:KEY pairs between commas, and each key needs 16 characters or more',
    })
    .optional(),
  BROWSER_MAX_CONTEXTS: count.default(8),
  BROWSER_IDLE_MS: count.max(2 ** 31 - 1).default(1_800_000),
  ASSISTANT_API_URL: address
    .refine((url) => !/^[^/]*\/\/[^/]*@/.test(url), { error: 'may hold no password: use ASSISTANT_API_KEY' })
    .optional(),
  ASSISTANT_API_KEY: z
    .string()
    .regex(/^[!-~]+$/, { error: 'may hold no spaces or control characters' })
    .optional(),
  ASSISTANT_MODEL: z.string().optional(),
  ASSISTANT_TEMPERATURE: z.coerce.number().min(0).max(2).default(0.7),
  ASSISTANT_MAX_TOKENS: count.default(1024),
  ASSISTANT_CONTEXT_AWARE: flag.default(true),
})

const PROGRAMS = [
  ...['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'],
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
]

function findProgram(names: string[], path = ''): string | undefined {
  const directories = path.split(delimiter).filter(Boolean)
  return names
    .flatMap((name) => (/[/\\]/.test(name) ? [name] : directories.map((directory) => resolve(directory, name))))
    .find((file) => {
      try {
        accessSync(file, constants.X_OK)
        return true
      } catch {
        return false
      }
    })
}

export type Config = ReturnType<typeof readConfig>

/** Throws an error that names each bad setting, and never its value. An empty setting counts as unset. */
export function readConfig(environment: NodeJS.ProcessEnv) {
  const given = Object.entries(environment).map(([name, value]) => [name, value?.trim() || undefined])
  const { data: env, error } = Environment.safeParse(Object.fromEntries(given))
  if (error) throw new Error(error.issues.map(({ path, message }) => `${String(path[0])}: ${message}`).join('\n'))

  const networked = env.BROWSER_PORT !== undefined
  if (networked && !env.BROWSER_KEYS) {
    throw new Error('BROWSER_PORT needs BROWSER_KEYS, because whoever reaches the port can drive the browser')
  }
  if (!networked && (env.BROWSER_HOST || env.BROWSER_KEYS)) {
    throw new Error('BROWSER_HOST and BROWSER_KEYS need BROWSER_PORT')
  }
  if (env.ASSISTANT_API_URL && !env.ASSISTANT_MODEL) throw new Error('ASSISTANT_API_URL needs ASSISTANT_MODEL')
  const executablePath = findProgram(env.BROWSER_PATH ? [env.BROWSER_PATH] : PROGRAMS, environment.PATH)
  if (!executablePath) {
    throw new Error(
      env.BROWSER_PATH
        ? 'BROWSER_PATH names no program that can be run'
        : 'Chromium is not on PATH. Install it or Chrome, or set BROWSER_PATH',
    )
  }

  const apiKeys = (env.BROWSER_KEYS ?? []).map((pair) => {
    const colon = pair.indexOf(':')
    return { name: pair.slice(0, colon), key: pair.slice(colon + 1) }
  })
  const address = { port: env.BROWSER_PORT, host: env.BROWSER_HOST, allowedHosts: env.BROWSER_ALLOWED_HOSTS }
  return {
    chromium: {
      executablePath,
      headless: env.BROWSER_HEADLESS,
      args: env.BROWSER_ARGS.split(/\s+(?=--)/).filter(Boolean),
      // Chromium has no use for our keys.
      env: Object.fromEntries(Object.entries(environment).filter(([name]) => !(name in Environment.shape))),
    },
    searchUrl: env.BROWSER_SEARCH_URL,
    timeoutMs: env.BROWSER_TIMEOUT_MS,
    maxContexts: env.BROWSER_MAX_CONTEXTS,
    idleMs: env.BROWSER_IDLE_MS,
    network: networked ? { ...address, apiKeys } : undefined,
    assistant: {
      apiUrl: env.ASSISTANT_API_URL,
      apiKey: env.ASSISTANT_API_KEY,
      model: env.ASSISTANT_MODEL,
      temperature: env.ASSISTANT_TEMPERATURE,
      maxTokens: env.ASSISTANT_MAX_TOKENS,
      contextAware: env.ASSISTANT_CONTEXT_AWARE,
    },
  }
}
