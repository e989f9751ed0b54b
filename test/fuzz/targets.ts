import { decoding } from './decode.js'
import type { Target } from './engine.js'
import { framing } from './lines.js'
import { schemas } from './schema.js'
import { splicing } from './splice.js'
import { events } from './sse.js'
import { templates } from './template.js'

export { fuzz } from './engine.js'

export const targets: Record<string, Target<any>> = {
  decode: decoding,
  lines: framing,
  sse: events,
  splice: splicing,
  template: templates,
  schema: schemas,
}
