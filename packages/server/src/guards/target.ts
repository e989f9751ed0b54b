import { isObject } from '@ferrule/jsonrpc'
import type { Call } from '@ferrule/protocol'

/** A template is named by its own text, and a resource by its URI. */
export type Kind = 'tools' | 'prompts' | 'resources' | 'templates' | 'methods'

export interface Target {
  kind: Exclude<Kind, 'methods'>
  name: unknown
}

/** The tool, prompt or resource that a call is about. */
export function targetOf({ method, params }: Call): Target | undefined {
  if (method === 'tools/call') return { kind: 'tools', name: params.name }
  if (method === 'prompts/get') return { kind: 'prompts', name: params.name }
  if (method === 'resources/read') return { kind: 'resources', name: params.uri }
  if (method !== 'completion/complete') return undefined
  const ref = isObject(params.ref) ? params.ref : {}
  if (ref.type === 'ref/prompt') return { kind: 'prompts', name: ref.name }
  return { kind: 'templates', name: ref.type === 'ref/resource' ? ref.uri : undefined }
}

/** For each method whose result lists things: their kind, the member that holds them, and the one that names each. */
export const LISTINGS = /* @__PURE__ */ new Map<string, readonly [Kind, string, string]>([
  ['tools/list', ['tools', 'tools', 'name']],
  ['prompts/list', ['prompts', 'prompts', 'name']],
  ['resources/list', ['resources', 'resources', 'uri']],
  ['resources/templates/list', ['templates', 'resourceTemplates', 'uriTemplate']],
  ['resources/read', ['resources', 'contents', 'uri']],
])
