export { type Checker, createChecker, withJsonSchema } from './schema/checker.js'
export { compileSchema } from './schema/compile.js'
export { describeIssues, type Issue } from './schema/issues.js'
export type { Infer, InferInput, Schema, StandardSchema } from './schema/types.js'
