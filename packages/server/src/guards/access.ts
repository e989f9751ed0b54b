import { type Call, RefusalError } from '@ferrule/protocol'
import type { Rule } from './rule.js'

/** Whoever started the process, or runs inside it, has its rights already. A given principal narrows them. */
const isOwner = ({ principal, deployment }: Call): boolean => !principal && !!deployment?.trust?.local

export function hasRole(call: Call, { roles }: Pick<Rule, 'roles'>): boolean {
  if (!roles) return true
  const held = call.principal?.roles
  return Array.isArray(held) ? roles.some((role) => held.includes(role)) : roles.length > 0 && isOwner(call)
}

export function hasScopes(call: Call, { scopes }: Pick<Rule, 'scopes'>): boolean {
  if (!scopes?.length) return true
  const held = call.principal?.scopes
  return Array.isArray(held) ? scopes.every((scope) => held.includes(scope)) : isOwner(call)
}

export const passes = (call: Call, rules: readonly Rule[]): boolean =>
  rules.every((rule) => hasRole(call, rule) && hasScopes(call, rule))

/**
 * Asks for credentials that have `scopes`. The message and data repeat the header, which neither a pipe nor a
 * stream that has begun can carry.
 */
export function stepUp({ principal, deployment }: Call, scopes: readonly string[]): RefusalError {
  const scope = scopes.join(' ')
  const needs = `This call needs ${scope ? `the scope${scopes.length > 1 ? 's' : ''} ${scope}` : 'credentials'}`
  const base = deployment?.trust?.challenge
  if (!principal && !base) {
    const message = `${needs}, and the server checks no credentials. Its author can pass the authenticate option`
    return new RefusalError(403, message, { data: { scopes } })
  }
  const error = principal && 'insufficient_scope'
  const challenge = base && `${base}${error ? `, error="${error}"` : ''}${scope && `, scope="${scope}"`}`
  return new RefusalError(principal ? 403 : 401, needs, {
    data: { error, scopes, challenge },
    headers: challenge ? { 'www-authenticate': challenge } : undefined,
  })
}
