import { isObject, messageOf } from '@ferrule/jsonrpc'
import { headerParamsOf } from './era/headers.js'
import { excerpt } from './errors.js'
import type { Params, Result, Tool } from './types.js'

const MAX_TOOLS = 200_000

/** The tool definitions that have passed by on one connection. Calling a tool needs its headers, hints and schemas. */
export class Catalogue {
  private readonly tools = new Map<string, Tool>()
  /** Whether a whole list has been seen since the server last announced a change. */
  current = false

  constructor(private readonly diagnostic: (text: string) => void) {}

  get(name: unknown): Tool | undefined {
    return this.tools.get(name as string)
  }

  /** Takes in a page of `tools/list`, and returns it without the tools that cannot be called. */
  learn(params: Params, page: Result, usesHeaders: boolean): Result {
    if (!Array.isArray(page.tools)) return page
    const last = typeof page.nextCursor !== 'string'
    // Listings can overlap, so only a list of one page is sure to replace all that is known.
    if ((last && params.cursor === undefined) || this.tools.size > MAX_TOOLS) this.tools.clear()
    if (last) this.current = true
    const tools = (page.tools as Tool[]).filter((tool) => {
      if (!isObject(tool) || typeof tool.name !== 'string') {
        this.diagnostic(`Left out a tool that has no name: ${excerpt(JSON.stringify(tool))}`)
        return false
      }
      try {
        if (usesHeaders) headerParamsOf(tool)
      } catch (error) {
        this.diagnostic(`${messageOf(error)}, so the tool is left out`)
        return false
      }
      this.tools.set(tool.name, tool)
      return true
    })
    return tools.length === page.tools.length ? page : { ...page, tools }
  }
}
