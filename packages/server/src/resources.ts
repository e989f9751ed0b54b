import { andThen, invalidParams, isObject, type MaybePromise } from '@ferrule/jsonrpc'
import {
  type Annotations,
  type CacheHints,
  type Call,
  type ReadResourceResult,
  type Resource,
  type ResourceContents,
  type Result,
  resourceNotFound,
} from '@ferrule/protocol'
import type { Completer } from './completion.js'
import { checkContents, checkListed } from './content.js'
import { type Context, HandlerContext } from './context.js'
import { checkOptions, type Presentation } from './definition.js'
import { checkCacheHints, type Entry, type Registration, type Registry } from './registry.js'
import { askCaller, replay } from './replay.js'
import { type TemplateVariables, UriTemplate } from './uri-template.js'

export interface ResourceOptions extends Presentation {
  /** Default: the URI. */
  name?: string
  mimeType?: string
  /** In bytes. */
  size?: number
  annotations?: Annotations
  /** How long, and for whom, clients may reuse what they read. Default: not at all. */
  cache?: CacheHints
  /** For a template: suggestions by variable. */
  complete?: Record<string, Completer>
  /** For a template: the resources of its kind that `resources/list` should show. */
  list?(context: Context): MaybePromise<Resource[]>
}

/** Text, bytes, or contents in full. Undefined means that there is no such resource. */
export type ResourceHandler<Uri extends string> = (
  variables: TemplateVariables<Uri>,
  context: Context,
) => MaybePromise<string | Uint8Array | ResourceContents[] | ReadResourceResult | undefined>

export interface ResourceEntry extends Entry {
  readonly options: ResourceOptions
  readonly template: UriTemplate | undefined
  readonly handler: (variables: never, context: Context) => unknown
}

function readResult(uri: string, { mimeType, cache }: ResourceOptions, value: unknown): Result {
  if (value === undefined) throw resourceNotFound(uri)
  if (typeof value === 'string') return { contents: [{ uri, mimeType, text: value }], ...cache }
  if (value instanceof Uint8Array) return { contents: [{ uri, mimeType, blob: value.toBase64() }], ...cache }
  const result = Array.isArray(value) ? { contents: value } : value
  if (!isObject(result) || !Array.isArray(result.contents))
    throw new TypeError(
      'A resource must return a string, a Uint8Array, an array of contents, { contents } or undefined',
    )
  result.contents.forEach(checkContents)
  return { ...cache, ...result }
}

export class Resources {
  constructor(
    private readonly server: string,
    readonly fixed: Registry<ResourceEntry>,
    readonly templates: Registry<ResourceEntry>,
  ) {}

  add(uri: string, options: ResourceOptions, handler: ResourceEntry['handler']): Registration {
    checkOptions(
      `Resource "${uri}"`,
      options,
      ['name', 'mimeType', 'size', 'annotations', 'cache', 'complete', 'list'],
      handler,
    )
    checkCacheHints(options.cache)
    if (!/^([a-z][a-z\d+.-]*:|\{)/i.test(uri))
      throw new TypeError(`Resource "${uri}" needs a URI with a scheme, such as notes://today`)
    const { name = uri, title, description, icons, mimeType, size, annotations, _meta } = options
    const described = { name, title, description, icons, mimeType, annotations, _meta }
    if (!uri.includes('{'))
      return this.fixed.add(uri, { definition: { uri, ...described, size }, options, template: undefined, handler })
    return this.templates.add(uri, {
      definition: { uriTemplate: uri, ...described },
      options,
      template: new UriTemplate(uri),
      handler,
    })
  }

  /** A fixed resource comes before any template, and an earlier template before a later one. */
  match(uri: string): { entry: ResourceEntry; variables: object } | undefined {
    const fixed = this.fixed.get(uri)
    if (fixed) return { entry: fixed, variables: {} }
    for (const entry of this.templates.values()) {
      const variables = entry.template?.match(uri)
      if (variables) return { entry, variables }
    }
    return undefined
  }

  /** A template that the caller may not use is not asked for its resources. */
  list(call: Call, shows: (template: unknown) => boolean): MaybePromise<Result> {
    const page = this.fixed.list(call)
    const listing =
      page.nextCursor === undefined
        ? [...this.templates.values()].filter(
            ({ options, definition }) => options.list && shows(definition.uriTemplate),
          )
        : []
    if (listing.length === 0) return page
    const found = listing.map(async ({ options }) =>
      checkListed(await options.list?.(new HandlerContext(call, undefined, false))),
    )
    // What a function lists may differ by caller.
    return Promise.all(found).then((lists) => ({
      ...page,
      resources: [page.resources, ...lists].flat(),
      cacheScope: 'private',
    }))
  }

  read(call: Call): MaybePromise<Result> {
    const { uri } = call.params
    if (typeof uri !== 'string') throw invalidParams('"uri" must be a string')
    const found = this.match(uri)
    if (!found) throw resourceNotFound(uri)
    const { handler, options } = found.entry
    return replay(
      this.server,
      call,
      (context) => andThen(handler(found.variables as never, context), (value) => readResult(uri, options, value)),
      (round) => askCaller(this.server, call, round, true),
    )
  }
}
