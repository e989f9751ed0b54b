import type { JsonObject } from '@ferrule/jsonrpc'

export type StandardResult<Output> =
  | { readonly value: Output; readonly issues?: undefined }
  | {
      readonly issues: readonly {
        readonly message: string
        readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] | undefined
      }[]
    }

/** A schema of any library that follows https://standardschema.dev, such as Zod, Valibot and ArkType. */
export interface StandardSchema<Input = unknown, Output = Input> {
  readonly '~standard': {
    readonly version: 1
    readonly vendor: string
    readonly validate: (value: unknown) => StandardResult<Output> | Promise<StandardResult<Output>>
    readonly types?: { readonly input: Input; readonly output: Output } | undefined
    /** Standard JSON Schema, which not every library offers. */
    readonly jsonSchema?: Readonly<Record<'input' | 'output', (options: { target: 'draft-2020-12' }) => JsonObject>>
  }
}

/** A Standard Schema, or plain JSON Schema. */
export type Schema = StandardSchema | JsonObject

/** The type of a value after validation. */
export type Infer<S> = Side<S, 'output'>

/** The type of a value before validation, when defaults and transforms have yet to apply. */
export type InferInput<S> = Side<S, 'input'>

// Only `types` is read: comparing a library's whole schema type is what exhausts the compiler.
type Side<S, K extends 'input' | 'output'> = S extends { readonly '~standard': { readonly types?: infer T } }
  ? NonNullable<T>[K & keyof NonNullable<T>]
  : FromJson<S, JsonObject>

/** The type that a JSON Schema literal describes, or `Else` where its keywords are not literal or not understood. */
type FromJson<S, Else = unknown> = S extends { const: infer Value }
  ? Value
  : S extends { enum: readonly (infer Value)[] }
    ? Value
    : S extends { type: infer Name }
      ? string extends Name
        ? Else
        : FromType<Name extends readonly (infer Each)[] ? Each : Name, S>
      : S extends { anyOf: readonly (infer Branch)[] } | { oneOf: readonly (infer Branch)[] }
        ? FromJson<Branch, Else>
        : Else

interface Primitives {
  string: string
  number: number
  integer: number
  boolean: boolean
  null: null
}

type FromType<Name, S> = Name extends keyof Primitives
  ? Primitives[Name]
  : Name extends 'array'
    ? S extends { items: infer Item; prefixItems?: undefined }
      ? FromJson<Item>[]
      : unknown[]
    : Name extends 'object'
      ? S extends { properties: infer Properties }
        ? FromProperties<Properties, S extends { required: readonly (infer Key)[] } ? Literal<Key> : never>
        : S extends { additionalProperties: infer Value extends object; patternProperties?: undefined }
          ? Record<string, FromJson<Value>>
          : JsonObject
      : unknown

/** A list typed as `string[]` does not say which properties it requires. */
type Literal<Key> = string extends Key ? never : Key

type FromProperties<P, Required> = Flat<
  { -readonly [K in keyof P as K & Required]: FromJson<P[K]> } & {
    -readonly [K in keyof P as Exclude<K, Required>]?: FromJson<P[K]>
  } & { [K in Exclude<Required, keyof P> & string]: unknown }
>

type Flat<T> = { [K in keyof T]: T[K] } & {}
