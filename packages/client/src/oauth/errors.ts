import { FerruleError } from '@ferrule/jsonrpc'

/** A person has to log in before the server will answer. */
export class LoginRequiredError extends FerruleError {
  /** Everything that the next login should ask for, or nothing if the server did not say. */
  readonly scopes: string[]

  constructor(message: string, scopes: string[]) {
    super('login_required', message)
    this.scopes = scopes
  }
}

/** An authorization server's own "no". `reason` is its OAuth error code. */
export class Refusal extends FerruleError {
  readonly reason: string

  constructor(step: string, reason: string, description?: unknown) {
    const detail = typeof description === 'string' ? ` (${printable(description)})` : ''
    super('authorization_failed', `${step} was refused: ${printable(reason)}${detail}`)
    this.reason = reason
  }
}

export const refusedFor = (error: unknown, ...reasons: string[]): boolean =>
  error instanceof Refusal && reasons.includes(error.reason)

export const failure = (message: string, cause?: unknown): FerruleError =>
  new FerruleError('authorization_failed', message, cause === undefined ? undefined : { cause })

/** Another party's text, cut down to what is safe on a terminal. */
export const printable = (text: unknown): string =>
  String(text)
    .slice(0, 300)
    .replace(/[^ -~]/g, '?')

/** An address without the parts that may hold secrets. */
export function shown(address: string | URL): string {
  const url = new URL(address)
  return printable(url.origin + url.pathname)
}
