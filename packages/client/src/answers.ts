import {
  type Cancellation,
  ErrorCode,
  isObject,
  type MaybePromise,
  methodNotFound,
  RpcError,
  unlessAborted,
} from '@ferrule/jsonrpc'
import {
  type Ask,
  type ClientCapabilities,
  ELICIT,
  type ElicitParams,
  type ElicitResult,
  lackedCapability,
  Meta,
  missingCapability,
  type Question,
  type Result,
  ROOTS,
  type Root,
  SAMPLE,
  type SampleParams,
  type SampleResult,
  withoutMeta,
} from '@ferrule/protocol'

export type FormQuestion = Exclude<ElicitParams, { mode: 'url' }>
export type UrlQuestion = Extract<ElicitParams, { mode: 'url' }>

export interface QuestionContext {
  /** Aborts when the question is withdrawn. */
  signal: AbortSignal
}

/** Each of these declares the capability that goes with it. */
export interface QuestionHandlers {
  /** Shows a form. Fields that the answer leaves out get their defaults. */
  onElicit?(question: FormQuestion, context: QuestionContext): MaybePromise<ElicitResult>
  /** Asks the user to open a web page. Show the whole URL, and open it only with their consent. */
  onElicitUrl?(question: UrlQuestion, context: QuestionContext): MaybePromise<ElicitResult>
  /** Asks the host's model. */
  onSample?(question: SampleParams, context: QuestionContext): MaybePromise<SampleResult>
  /** The directories that the server may work in, as `file:` URIs. */
  roots?: Root[] | ((context: QuestionContext) => MaybePromise<Root[]>)
}

export const capabilitiesFor = ({ onElicit, onElicitUrl, onSample, roots }: QuestionHandlers): ClientCapabilities => ({
  elicitation: onElicit || onElicitUrl ? { form: onElicit && {}, url: onElicitUrl && {} } : undefined,
  sampling: onSample && {},
  roots: roots && { listChanged: true },
})

/** A missing answer would be asked for again and again, or leave a task waiting. An `RpcError` reaches the caller in both eras. */
const badAnswer = (handler: string, shape: string) =>
  new RpcError(ErrorCode.InternalError, `The client's ${handler} must return ${shape}`)

function decision(handler: string, answer: ElicitResult): ElicitResult {
  if (['accept', 'decline', 'cancel'].includes(answer?.action)) return answer
  throw badAnswer(handler, "{ action: 'accept', 'decline' or 'cancel' }")
}

function withDefaults(answer: ElicitResult, { requestedSchema }: FormQuestion): ElicitResult {
  if (answer.action !== 'accept' || !isObject(requestedSchema?.properties)) return answer
  const fields = Object.entries(requestedSchema.properties).map(([name, field]) => [
    name,
    answer.content?.[name] ?? field?.default,
  ])
  return { ...answer, content: { ...answer.content, ...Object.fromEntries(fields) } }
}

/** Answers a server's questions, in whichever way they came, through the host's handlers. */
export function askHost(handlers: QuestionHandlers, capabilities: ClientCapabilities): Ask {
  async function answer(question: Question, { signal }: Cancellation): Promise<Result> {
    const { method } = question
    const params = withoutMeta(question.params ?? {}, [Meta.questionKey])
    const { onElicit, onElicitUrl, onSample, roots } = handlers
    const lacked = lackedCapability(question, capabilities)
    if (lacked) throw missingCapability(lacked)
    if (method === ROOTS && roots) return { roots: typeof roots === 'function' ? await roots({ signal }) : roots }
    if (method === SAMPLE && onSample) {
      const reply = await onSample(params as SampleParams, { signal })
      if (isObject(reply)) return reply
      throw badAnswer('onSample', '{ role, content, model }')
    }
    if (method === ELICIT && params.mode !== 'url' && onElicit) {
      return withDefaults(
        decision('onElicit', await onElicit(params as FormQuestion, { signal })),
        params as FormQuestion,
      )
    }
    if (method !== ELICIT || params.mode !== 'url' || !onElicitUrl) throw methodNotFound(method)
    // A host would hand any other scheme, such as javascript: or file:, to its browser as readily.
    if (!/^https?:\/\//i.test(String(params.url))) return { action: 'decline' }
    return decision('onElicitUrl', await onElicitUrl(params as UrlQuestion, { signal }))
  }
  return (question, signal) => unlessAborted(answer(question, signal), signal)
}
