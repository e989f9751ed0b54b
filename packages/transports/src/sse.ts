export { encodeComment, encodeEvent, type SseFields } from './sse/encoder.js'
export { type SseEvent, SseParser, type SseParserOptions } from './sse/parser.js'
