import type { ClientCapabilities, Question } from './types.js'

export const ELICIT = 'elicitation/create'
export const SAMPLE = 'sampling/createMessage'
export const ROOTS = 'roots/list'

export const isQuestion = (method: string): boolean => method === ELICIT || method === SAMPLE || method === ROOTS

/** The capability that a client lacks to answer this question, if any. */
export function lackedCapability(
  { method, params }: Question,
  declared: ClientCapabilities,
): ClientCapabilities | undefined {
  const { elicitation, sampling, roots } = declared
  if (method === ROOTS) return roots ? undefined : { roots: {} }
  if (method === SAMPLE) {
    if (params?.tools || params?.toolChoice) return sampling?.tools ? undefined : { sampling: { tools: {} } }
    return sampling ? undefined : { sampling: {} }
  }
  if (method !== ELICIT) return undefined
  if (params?.mode === 'url') return elicitation?.url ? undefined : { elicitation: { url: {} } }
  // An empty capability means forms.
  return elicitation && (elicitation.form || !elicitation.url) ? undefined : { elicitation: { form: {} } }
}
