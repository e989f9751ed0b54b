// `decode` against JSON.parse and the rules of JSON-RPC 2.0, and what it reads against what the encoders write.
import { decode, encodeError, encodeNotification, encodeRequest, encodeResult, type Message } from '@ferrule/jsonrpc'
import { holds, type Target } from './engine.js'
import { depthOf, messageText, mutateJson, parsed, parseExactly, same } from './json.js'

const isContainer = (value: unknown) => typeof value === 'object' && value !== null

function checkOne(message: Message, value: any, exact: any): void {
  const isId = (id: unknown) => id === null || typeof id === 'string' || Number.isFinite(id)
  const isCall =
    value?.jsonrpc === '2.0' &&
    typeof value.method === 'string' &&
    typeof (value.params ?? {}) === 'object' &&
    (value.id === undefined || isId(value.id))
  holds(isCall === 'method' in message, 'a call was refused, or something else was taken for one')
  if (isCall) holds((message.kind === 'request') === (value.id !== undefined), 'request and notification are confused')
  if (value?.jsonrpc === '2.0' && !('method' in value) && isId(value.id) && 'result' in value && !('error' in value))
    holds(message.kind === 'result', 'a result was refused')

  const written =
    message.kind === 'request'
      ? encodeRequest(message.id, message.method, message.params)
      : message.kind === 'notification'
        ? encodeNotification(message.method, message.params)
        : message.kind === 'result'
          ? encodeResult(message.id, message.result)
          : encodeError(message.id, message.error)
  holds(parsed(written) && !/[\r\n]/.test(written), 'the message is not written as one line of JSON')
  const [again, exactAgain] = [JSON.parse(written), parseExactly(written)]
  if (isId(value?.id) && message.kind !== 'notification') {
    holds(again.id === value.id, 'the id changed')
    if (/^#-?[1-9]\d*$/.test(exact.id)) holds(exactAgain.id === exact.id, 'an integer id lost digits')
  }
  if ('method' in message) {
    holds(again.method === value.method, 'the method changed')
    holds(same(exactAgain.params, exact.params ?? undefined), 'the params changed')
  } else if (message.kind === 'result' && isContainer(value.result))
    holds(same(exactAgain.result, exact.result), 'the result changed')
  else if (message.kind === 'error') {
    holds(Number.isInteger(again.error.code) && typeof again.error.message === 'string', 'the error is malformed')
    if (Number.isInteger(value.error.code) && typeof value.error.message === 'string')
      holds(same(exactAgain.error, exact.error), 'the error changed')
  }
}

export const decoding: Target<string> = {
  generate: (random) => (random.oneIn(5) ? `[${random.list(5, () => messageText(random))}]` : messageText(random)),
  mutate: mutateJson,
  check(text, random) {
    const options = { maxDepth: random.pick([2, 3, 4, 256, 256]), maxBatch: 4 }
    const decoded = decode(text, { ...options, verbatim: true })
    const kinds = (all: Message | Message[]) =>
      [all].flat().map((one) => (one.kind === 'invalid' ? one.error.message : one.kind))
    holds(same(kinds(decoded), kinds(decode(text, options))), 'verbatim changes what the message is')
    const json = parsed(text)
    const isBatch = Array.isArray(json?.value)
    if (!json || depthOf(text) > options.maxDepth || (isBatch && (json.value.length === 0 || json.value.length > 4))) {
      holds(!Array.isArray(decoded) && decoded.kind === 'invalid', 'it accepts what is malformed or past a limit')
      holds(parsed(encodeError(decoded.id, decoded.error)), 'the refusal is not JSON')
      return `${decoded.error.message} ${typeof decoded.id} ${Math.clz32(text.length)}`
    }
    holds(Array.isArray(decoded) === isBatch, 'batch and single message are confused')
    const exact = parseExactly(text)
    const messages = [decoded].flat()
    if (isBatch) holds(messages.length === json.value.length, 'the batch has another length')
    for (const [index, message] of messages.entries())
      checkOne(message, isBatch ? json.value[index] : json.value, isBatch ? exact[index] : exact)
    return `${kinds(decoded)} ${typeof (messages[0] as { id?: unknown }).id} ${depthOf(text)} ${Math.clz32(text.length)}`
  },
}
