import { normalizeServer } from '@ferrule/client/config'
import { isObject } from '@ferrule/jsonrpc'
import { busy, RefusalError } from '@ferrule/protocol'
import { commandRefusal } from './allowed-commands.js'
import { ProcessCap } from './relay/process-cap.js'
import { Relay, type RelaySettings } from './relay/relay.js'
import { Site } from './site.js'

const MAX_COMMANDS = 100

/** The servers that requests have named by their commands. Together they have one cap on processes. */
export class RequestedCommands {
  readonly byId = new Map<string, Site>()
  private readonly idByCommand = new Map<string, string>()
  private readonly cap: ProcessCap

  constructor(
    private readonly allowed: readonly string[],
    private readonly settings: RelaySettings,
    private readonly onForget: (site: Site) => void,
  ) {
    this.cap = new ProcessCap(() => settings.maxProcesses)
  }

  /** Returns the id under which the command is served. Its process starts with the first call. */
  register(request: unknown): string {
    const { command, args = [], cwd } = isObject(request) ? request : ({} as Record<string, unknown>)
    const texts = Array.isArray(args) ? [command, cwd ?? '', ...args] : []
    if (typeof command !== 'string' || texts.length === 0 || texts.some((text) => typeof text !== 'string')) {
      throw new RefusalError(400, 'Send { command, args, cwd }: a string, an array of strings and an optional string')
    }
    const refusal = commandRefusal(command, this.allowed)
    if (refusal) throw new RefusalError(403, refusal)
    const key = JSON.stringify(texts)
    const known = this.idByCommand.get(key)
    if (known) return known
    // Nothing is filled in, or a request could read the bridge's environment.
    const config = normalizeServer(command, { command, args, cwd }, { variables: 'none' })
    if (config.error) throw new RefusalError(400, config.error.message)
    if (this.byId.size >= MAX_COMMANDS) this.makeRoom()
    const id = crypto.randomUUID()
    this.idByCommand.set(key, id)
    this.byId.set(id, new Site(new Relay(command, config, this.settings, this.cap), this.settings))
    return id
  }

  get(id: string): Site | undefined {
    return this.byId.get(id)
  }

  async close(): Promise<void> {
    await Promise.all([...this.byId.values()].map(({ relay }) => relay.close()))
  }

  private makeRoom(): void {
    for (const [key, id] of this.idByCommand) {
      const site = this.byId.get(id) as Site
      if (!site.relay.unused) continue
      this.idByCommand.delete(key)
      this.byId.delete(id)
      this.onForget(site)
      return
    }
    throw busy(`${MAX_COMMANDS} commands are in use already`)
  }
}
