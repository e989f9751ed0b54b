// Strict clients reject a whole result for one malformed block, and the author would never hear of it.
import { isObject } from '@ferrule/jsonrpc'
import type { ContentBlock, Resource } from '@ferrule/protocol'

const BLOCK_TYPES: unknown[] = ['text', 'image', 'audio', 'resource', 'resource_link']

export function checkContents(contents: unknown): void {
  if (!isObject(contents) || typeof contents.uri !== 'string' || typeof (contents.text ?? contents.blob) !== 'string')
    throw new TypeError('The contents of a resource need the strings "uri", and "text" or a base64 "blob"')
}

export function checkListed(resources: unknown): Resource[] {
  const isResource = (each: unknown) => isObject(each) && typeof each.uri === 'string' && typeof each.name === 'string'
  if (Array.isArray(resources) && resources.every(isResource)) return resources as Resource[]
  throw new TypeError(`A template's list must return an array of resources, each with the strings "uri" and "name"`)
}

/** Whether a value has the type of a content block. Throws if it then lacks what that type needs. */
export function isBlock(value: unknown): value is ContentBlock {
  if (!isObject(value) || !BLOCK_TYPES.includes(value.type)) return false
  const { type } = value
  let needs: string | undefined
  if (type === 'resource') checkContents(value.resource)
  else if (type === 'text') {
    if (typeof value.text !== 'string') needs = 'the string "text"'
  } else if (type === 'resource_link') {
    if (typeof value.uri !== 'string' || typeof value.name !== 'string') needs = 'the strings "uri" and "name"'
  } else if (typeof value.data !== 'string' || typeof value.mimeType !== 'string')
    needs = 'the strings "data", in base64, and "mimeType"'
  if (needs) throw new TypeError(`A content block of type "${type}" needs ${needs}`)
  return true
}

export function checkMessage(message: unknown): void {
  if (!isObject(message) || (message.role !== 'user' && message.role !== 'assistant') || !isBlock(message.content))
    throw new TypeError(
      `A prompt's message is { role: 'user' or 'assistant', content: { type: 'text', text } }, or has another block`,
    )
}
