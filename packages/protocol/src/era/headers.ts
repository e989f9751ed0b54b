// A modern HTTP request mirrors parts of its body in headers. Clients write them here, and servers check them here.
// https://modelcontextprotocol.io/specification/2026-07-28/basic/transports/streamable-http#request-metadata

import { FerruleError, isObject, type JsonObject, RpcError } from '@ferrule/jsonrpc'
import { bytesOf, fromBase64, toBase64 } from '../bytes.js'
import type { Call, Reply } from '../call.js'
import { excerpt, McpErrorCode } from '../errors.js'
import type { Params, Tool } from '../types.js'
import { isModern, type Revision } from './revisions.js'

export const REVISION_HEADER = 'mcp-protocol-version'
export const SESSION_HEADER = 'mcp-session-id'

export const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/

const ENCODED = /^=\?base64\?(.*)\?=$/s
const PLAIN = /^(?:[!-~](?:[ -~]*[!-~])?)?$/

function encodeValue(value: string): string {
  if (PLAIN.test(value) && !ENCODED.test(value)) return value
  return `=?base64?${toBase64(bytesOf(value))}?=`
}

/** Undefined if the header is missing or malformed. */
function decodeValue(header: string | undefined): string | undefined {
  if (header === undefined || /[^\t -~]/.test(header)) return undefined
  const encoded = ENCODED.exec(header)?.[1]
  if (encoded === undefined) return header
  if (encoded.length % 4 !== 0 || !/^[A-Za-z0-9+/]*={0,2}$/.test(encoded)) return undefined
  return new TextDecoder('utf-8', { ignoreBOM: true }).decode(fromBase64(encoded))
}

function nameOf(method: string, params: Params): unknown {
  if (method === 'tools/call' || method === 'prompts/get') return params.name
  if (method === 'resources/read') return params.uri
  return /^tasks\/(get|update|cancel)$/.test(method) ? params.taskId : undefined
}

interface HeaderParam {
  header: string
  path: string[]
}

export const DATA_KEYWORDS = ['const', 'enum', 'default', 'examples']
export const SCHEMA_MAPS = ['properties', 'patternProperties', 'dependentSchemas', '$defs', 'definitions']
const known = /* @__PURE__ */ new WeakMap<Tool, HeaderParam[]>()

/** The arguments that a tool marks with `x-mcp-header`. Throws if it misuses the keyword. */
export function headerParamsOf(tool: Tool): HeaderParam[] {
  const cached = known.get(tool)
  if (cached) return cached
  const found: HeaderParam[] = []
  /** `path` is undefined once the way from the root has led through anything but `properties`. */
  function visit(schema: unknown, path: string[] | undefined): void {
    if (typeof schema !== 'object' || schema === null) return
    for (const [keyword, value] of Object.entries(schema)) {
      if (keyword === 'x-mcp-header') found.push(headerParam(schema as JsonObject, value, path))
      else if (SCHEMA_MAPS.includes(keyword) && isObject(value)) {
        for (const name of Object.keys(value))
          visit(value[name], path && keyword === 'properties' ? [...path, name] : undefined)
      } else if (!DATA_KEYWORDS.includes(keyword)) visit(value, undefined)
    }
  }
  function headerParam({ type }: JsonObject, name: unknown, path: string[] | undefined): HeaderParam {
    const misuse = (fault: string) =>
      new FerruleError('invalid_tool', `Tool "${excerpt(tool.name)}": x-mcp-header "${excerpt(String(name))}" ${fault}`)
    if (typeof name !== 'string' || !HEADER_NAME.test(name)) throw misuse('is not a valid header name')
    if (!path?.length) throw misuse('must be on a property that is reached through "properties" alone')
    const types = [type].flat().filter((each) => each !== 'null')
    if (types.length === 0 || types.some((each) => each !== 'string' && each !== 'integer' && each !== 'boolean')) {
      throw misuse('must be on a string, an integer or a boolean')
    }
    const header = `mcp-param-${name.toLowerCase()}`
    if (found.some((other) => other.header === header)) throw misuse('is used twice')
    return { header, path }
  }
  visit(tool.inputSchema, [])
  known.set(tool, found)
  return found
}

/** Undefined where the argument is absent, null or of a type that no header can hold. */
function argumentAt(params: Params, path: string[]): string | number | boolean | undefined {
  const value = path.reduce((part, key) => (isObject(part) ? part[key] : undefined), params.arguments)
  return typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean' ? value : undefined
}

export function requestHeaders(
  revision: Revision,
  method: string,
  params: Params,
  tool?: Tool,
): Record<string, string> {
  const headers: Record<string, string> = { [REVISION_HEADER]: revision, 'mcp-method': method }
  const name = nameOf(method, params)
  if (typeof name === 'string') headers['mcp-name'] = encodeValue(name)
  if (tool) {
    for (const { header, path } of headerParamsOf(tool)) {
      const value = argumentAt(params, path)
      if (value !== undefined) headers[header] = encodeValue(String(value))
    }
  }
  return headers
}

const mismatch = (name: string, value: string | undefined): RpcError =>
  new RpcError(
    McpErrorCode.HeaderMismatch,
    `The ${name} header ${value === undefined ? 'is missing' : 'is malformed or does not match the body'}`,
  )

/** Does nothing unless the request came over HTTP. */
export function checkStandardHeaders(reply: Reply, revision: string, method: string, params: Params): void {
  if (!reply.header) return
  const sentRevision = reply.header(REVISION_HEADER)
  if (sentRevision !== revision) throw mismatch('MCP-Protocol-Version', sentRevision)
  const sentMethod = reply.header('mcp-method')
  if (sentMethod !== method) throw mismatch('Mcp-Method', sentMethod)
  const name = nameOf(method, params)
  if (typeof name !== 'string') return
  const sentName = reply.header('mcp-name')
  if (sentName === name && !name.startsWith('=?')) return
  if (decodeValue(sentName) !== name) throw mismatch('Mcp-Name', sentName)
}

/** Tells the edge which tool a `tools/call` is for. Throws if the call's headers disagree with its arguments. */
export function bindTool(call: Call, tool: Tool): void {
  const { exchange } = call
  exchange.wrapsOutput = tool.outputSchema !== undefined && tool.outputSchema.type !== 'object'
  if (!isModern(call.client.revision) || exchange.header(REVISION_HEADER) === undefined) return
  for (const { header, path } of headerParamsOf(tool)) {
    const value = argumentAt(call.params, path)
    const sent = exchange.header(header)
    const text = decodeValue(sent)
    if (value === undefined ? sent === undefined : text === String(value)) continue
    if (typeof value !== 'number' || !/^-?\d+(\.\d+)?$/.test(text ?? '') || Number(text) !== value)
      throw mismatch(header, sent)
  }
}
