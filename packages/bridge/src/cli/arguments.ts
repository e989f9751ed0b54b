import { isObject, type JsonObject, withSource } from '@ferrule/jsonrpc'
import { resolveLimits } from '@ferrule/protocol'
import { usageError } from './command.js'

async function readStdin(): Promise<string> {
  const { maxMessageBytes } = resolveLimits()
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of process.stdin) {
    size += chunk.length
    if (size > maxMessageBytes)
      throw usageError(`The arguments are larger than a message may be, ${maxMessageBytes} bytes`)
    chunks.push(chunk)
  }
  return new TextDecoder().decode(Buffer.concat(chunks))
}

/** The object that ARGS_JSON stands for. It keeps its text, so that numbers too long for a double are sent as typed. */
export async function argumentsOf(word = '{}'): Promise<JsonObject> {
  const text = word === '-' ? await readStdin() : word
  let value: unknown
  try {
    value = JSON.parse(text)
  } catch {
    // The parser's message would quote the text, which may hold a secret.
  }
  if (isObject(value)) return withSource(value, text)
  throw usageError(`The arguments must be one JSON object, as in '{"path":"notes.txt"}', or - to read it from stdin`)
}
