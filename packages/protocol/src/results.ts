import type { CallToolResult } from './types.js'

export const textResult = (text: string): CallToolResult => ({ content: [{ type: 'text', text }] })

/** A tool's failure, in words that the model is meant to read. */
export const errorResult = (text: string): CallToolResult => ({ content: [{ type: 'text', text }], isError: true })
