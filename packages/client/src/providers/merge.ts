// Turns `allOf`, `anyOf` and `oneOf` into plain schemas. The result may accept more than the source, never less.
import type { JsonObject } from '@ferrule/jsonrpc'
import { listOf, propertiesOf, setTypes, typesOf, words } from './keywords.js'

const ANNOTATIONS = words('title description default examples')

/** The properties of all `schemas`. Where they disagree on one, it holds each version under `keyword`. */
function mergeProperties(schemas: JsonObject[], keyword: 'allOf' | 'anyOf'): JsonObject {
  const versions = new Map<string, Map<string, JsonObject>>()
  for (const [name, property] of schemas.flatMap(propertiesOf)) {
    versions.set(name, (versions.get(name) ?? new Map()).set(JSON.stringify(property), property))
  }
  return Object.fromEntries(
    [...versions].map(([name, all]) => [
      name,
      all.size === 1 ? [...all.values()][0] : { [keyword]: [...all.values()] },
    ]),
  )
}

/** One schema for values that fit all of `parts`. In a conflict the earliest part wins. */
export function intersect(parts: JsonObject[], lost: Set<string>): JsonObject {
  const merged: JsonObject = {}
  for (const [keyword, value] of parts.flatMap((part) => Object.entries(part))) {
    if (!(keyword in merged)) merged[keyword] = value
    else if (keyword === 'properties' || keyword === 'required' || ANNOTATIONS.has(keyword)) continue
    else if (JSON.stringify(merged[keyword]) !== JSON.stringify(value))
      lost.add(`kept only one "${keyword}" of several`)
  }
  const shared = typesOf(merged).filter((type) => parts.every((part) => !part.type || typesOf(part).includes(type)))
  if (shared.length > 0) setTypes(merged, shared)
  if (merged.properties) merged.properties = mergeProperties(parts, 'allOf')
  if (merged.required) merged.required = [...new Set(parts.flatMap((part) => listOf(part.required)))]
  return merged
}

export function mergeAllOf({ allOf, ...own }: JsonObject, lost: Set<string>): JsonObject {
  return allOf ? intersect([own, ...listOf(allOf).map((part) => mergeAllOf(part, lost))], lost) : own
}

/** One object schema with the properties of every alternative. What each one requires moves into the description. */
export function flatten(schema: JsonObject, lost: Set<string>): JsonObject {
  const { allOf, anyOf, oneOf, ...own } = schema
  const parts = [own, ...listOf(allOf).map((part) => flatten(part, lost))]
  const hints: string[] = []
  for (const [keyword, union] of Object.entries({ anyOf, oneOf })) {
    if (!union) continue
    const branches = listOf(union).map((branch) => flatten(branch, lost))
    const needs = branches.map((branch) => new Set(listOf<string>(branch.required)))
    const required = [...(needs[0] ?? [])].filter((name) => needs.every((need) => need.has(name)))
    parts.push({ properties: mergeProperties(branches, 'anyOf'), required })
    if (branches.length === 1) continue
    lost.add(`merged the alternatives of "${keyword}" into one object, which no longer enforces the choice`)
    if (needs.some((need) => need.size > required.length)) {
      const choices = branches.map((branch, index) => describeChoice(branch, needs[index] as Set<string>))
      hints.push(`Give ${keyword === 'oneOf' ? 'exactly' : 'at least'} one of: ${choices.join(' | ')}.`)
    }
  }
  const merged = intersect(parts, lost)
  if (hints.length > 0) merged.description = [merged.description ?? [], hints].flat().join(' ')
  return merged
}

function describeChoice(branch: JsonObject, required: Set<string>): string {
  const fixed = new Map(propertiesOf(branch).map(([name, { const: value }]) => [name, JSON.stringify(value)]))
  return `{${[...required].map((name) => (fixed.get(name) ? `${name}: ${fixed.get(name)}` : name)).join(', ')}}`
}
