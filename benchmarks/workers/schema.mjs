// A JSON Schema validator alone. `validate` checks one order; `compile` prepares a new schema and checks two with it.
import { order, orderSchemas, spoiled } from '../wide/inputs.mjs'

const compilers = {
  async ferrule() {
    const { compileSchema } = await import('@ferrule/protocol/schema')
    return (schema) => {
      const issuesOf = compileSchema(schema)
      return (value) => !issuesOf(value)
    }
  },
  async ajv() {
    const { Ajv2020 } = await import('ajv/dist/2020.js')
    const ajv = new Ajv2020()
    return (schema) => {
      const valid = ajv.compile(schema)
      ajv.removeSchema(schema)
      return valid
    }
  },
}

export async function prepare(name, task) {
  const [compile, schema] = [await compilers[name](), await orderSchemas.json()]
  const orders = JSON.parse(JSON.stringify(Array.from({ length: 1024 }, (_, seed) => order('note', seed))))
  const bad = spoiled(orders[1])
  const valid = compile(schema)
  if (valid(bad)) throw new Error('it accepts a bad order')
  let count = 0
  const tasks = {
    validate: (text) => valid(orders[count++ % orders.length]) && text,
    compile(text) {
      // No two are alike, or V8 would reuse the code that Ajv generates.
      const fresh = compile({ ...schema, maxProperties: 10 + count++ })
      return fresh(orders[1]) && !fresh(bad) && text
    },
  }
  return { call: tasks[task], read: (text) => text }
}
