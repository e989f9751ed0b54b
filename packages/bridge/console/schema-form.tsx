// A form made from a JSON Schema. What has no control of its own is typed as JSON.

import { isObject, type JsonObject } from '@ferrule/jsonrpc'
import { choicesOf } from '../src/choices.js'
import { fieldsOf } from '../src/loose-json.js'
import { Field, type Labelled, textOf } from './ui.js'

/** What has been typed, by the path of each field. A field that is not in it has its default. */
export type Draft = Map<string, string | number[]>

const MAX_DEPTH = 3
const MAX_FIELDS = 200
const INPUT_TYPES: Record<string, string> = { email: 'email', uri: 'url', date: 'date' }

interface Member {
  name: string
  path: string
  schema: JsonObject
  kind: 'choice' | 'choices' | 'number' | 'string' | 'lines' | 'group' | 'json'
  choices: { value: unknown; title: string }[]
  required: boolean
  members: Member[]
}

/** Follows a local reference, and sees through "this or null". */
function resolved(given: unknown, root: JsonObject, hops = 0): JsonObject {
  if (!isObject(given) || hops > 8) return {}
  const { $ref, ...own } = given
  if (typeof $ref === 'string' && $ref.startsWith('#/')) {
    const step = (at: unknown, key: string) => (isObject(at) ? at[key] : undefined)
    return { ...resolved($ref.slice(2).split('/').reduce(step, root), root, hops + 1), ...own }
  }
  const { anyOf, ...rest } = own
  const options = Array.isArray(anyOf) ? anyOf.filter((option) => option?.type !== 'null') : []
  if (options.length === 1) return { ...resolved(options[0], root, hops + 1), ...rest }
  const types = [own.type].flat().filter((type) => type !== 'null')
  return { ...own, type: types.length === 1 ? types[0] : undefined }
}

export function membersOf(
  parent: JsonObject,
  root = parent,
  at: string[] = [],
  budget = { left: MAX_FIELDS },
): Member[] {
  const properties = Object.entries(fieldsOf(parent.properties))
  budget.left -= properties.length
  return properties.map(([name, given]) => {
    const schema = resolved(given, root)
    const { type } = schema
    const items = type === 'array' ? resolved(schema.items, root) : {}
    const choices = choicesOf(
      type === 'boolean' ? { enum: [true, false], enumNames: ['Yes', 'No'] } : type === 'array' ? items : schema,
    )
    const members = at.length < MAX_DEPTH && budget.left > 0 ? membersOf(schema, root, [...at, name], budget) : []
    let kind: Member['kind'] = members.length > 0 ? 'group' : items.type === 'string' ? 'lines' : 'json'
    if (choices.length > 0) kind = type === 'array' ? 'choices' : 'choice'
    else if (type === 'string') kind = 'string'
    else if (type === 'number' || type === 'integer') kind = 'number'
    const required = Array.isArray(parent.required) && parent.required.includes(name)
    return { name, path: JSON.stringify([...at, name]), schema, kind, choices, required, members }
  })
}

function typedIn(draft: Draft, { path, kind, choices, schema: { default: usual } }: Member): string | number[] {
  const indexOf = (value: unknown) => choices.findIndex((choice) => choice.value === value)
  const typed = draft.get(path)
  if (typed !== undefined) return typed
  if (kind === 'choices')
    return [usual]
      .flat()
      .map(indexOf)
      .filter((at) => at >= 0)
  if (kind === 'choice') return indexOf(usual) < 0 ? '' : `${indexOf(usual)}`
  if (usual === undefined || usual === null) return ''
  if (kind === 'lines' && Array.isArray(usual)) return usual.map(textOf).join('\n')
  return kind === 'string' ? textOf(usual) : JSON.stringify(usual)
}

export function parseJson(label: string, text: string): unknown {
  try {
    return JSON.parse(text)
  } catch (error) {
    throw new Error(`${label} is not JSON: ${(error as Error).message}`)
  }
}

/** An empty field is left out. */
export function valuesOf(members: Member[], draft: Draft): JsonObject {
  const read = (member: Member): unknown => {
    const { kind, choices, required } = member
    if (kind === 'group') {
      const touched = [...draft].some(
        ([path, typed]) => path.startsWith(`${member.path.slice(0, -1)},`) && typed.length,
      )
      return required || touched ? valuesOf(member.members, draft) : undefined
    }
    const typed = typedIn(draft, member)
    if (typeof typed !== 'string')
      return typed.length > 0 || required || draft.has(member.path) ? typed.map((at) => choices[at]?.value) : undefined
    if (typed === '') return undefined
    if (kind === 'choice') return choices[Number(typed)]?.value
    if (kind === 'lines') return typed.split('\n').filter(Boolean)
    return kind === 'string' ? typed : kind === 'number' ? Number(typed) : parseJson(member.name, typed)
  }
  return Object.fromEntries(members.map((member) => [member.name, read(member)]))
}

/** Enter sends the form from a text of several lines too, as it does from any other field. Shift+Enter breaks a line. */
function submitOnEnter(event: KeyboardEvent): void {
  if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return
  event.preventDefault()
  ;(event.currentTarget as HTMLTextAreaElement).form?.requestSubmit()
}

interface FieldsProps {
  members: Member[]
  draft: Draft
  onChange(draft: Draft): void
  /** Inside a group that may be left out, nothing is required. */
  optional?: boolean
}

function MemberField({ member, ...props }: FieldsProps & { member: Member }) {
  const { name, path, schema, kind, choices } = member
  const required = member.required && !props.optional
  const typed = typedIn(props.draft, member)
  const put = (value: string | number[]) => props.onChange(new Map(props.draft).set(path, value))
  const label = textOf(schema.title) || name
  const hint = textOf(schema.description)
  if (kind === 'group' || typeof typed !== 'string') {
    const picked = typed as number[]
    const toggle = (at: number) => put(picked.includes(at) ? picked.filter((other) => other !== at) : [...picked, at])
    return (
      <fieldset class={kind === 'group' ? 'form group' : 'checks'}>
        <legend>{label}</legend>
        {kind === 'group' && <Fields {...props} members={member.members} optional={!required} />}
        {choices.map(({ title }, at) => (
          <label key={title}>
            <input type="checkbox" checked={picked.includes(at)} onChange={() => toggle(at)} />
            {title}
          </label>
        ))}
        {hint && <p class="hint">{hint}</p>}
      </fieldset>
    )
  }
  const control = (labelled: Labelled) => {
    const onInput = (event: Event) => put((event.currentTarget as HTMLInputElement).value)
    const common = { ...labelled, required, value: typed, onInput }
    const bound = (value: unknown) => (typeof value === 'number' ? value : undefined)
    const type = Object.hasOwn(INPUT_TYPES, textOf(schema.format)) && INPUT_TYPES[textOf(schema.format)]
    if (kind === 'choice') {
      return (
        <select {...common}>
          <option value="">{required ? 'Choose…' : 'Not set'}</option>
          {choices.map(({ title }, at) => (
            <option key={title} value={at}>
              {title}
            </option>
          ))}
        </select>
      )
    }
    if (kind === 'number') {
      const step = schema.type === 'integer' ? 1 : 'any'
      return <input {...common} type="number" step={step} min={bound(schema.minimum)} max={bound(schema.maximum)} />
    }
    if (kind !== 'string') return <textarea {...common} class="mono" spellcheck={false} />
    return type ? (
      <input {...common} type={type as 'url'} />
    ) : (
      <textarea {...common} class="line" rows={1} onKeyDown={submitOnEnter} />
    )
  }
  const note = [kind === 'lines' && 'one on each line', kind === 'json' && 'JSON', !required && 'optional']
  return (
    <Field label={label} note={note.filter(Boolean).join(', ')} hint={hint}>
      {control}
    </Field>
  )
}

export const Fields = (props: FieldsProps) => (
  <>
    {props.members.map((member) => (
      <MemberField key={member.path} {...props} member={member} />
    ))}
  </>
)
