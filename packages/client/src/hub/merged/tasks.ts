// Two members may give out the same task id. The merged id names its owner, so no table has to outlive a task.
import type { Params } from '@ferrule/protocol'
import { shortHash } from '../names.js'
import type { Member } from './fan-out.js'

export const taskPrefix = (member: Member): string => `${shortHash(member.name)}.`

/** A member's task, or news of it, under the id that callers use. */
export const withTaskId = (member: Member, value: Params): Params =>
  typeof value.taskId === 'string' ? { ...value, taskId: taskPrefix(member) + value.taskId } : value

/** The member's own id for a task, if the task is its. */
export function ownTaskId(member: Member, taskId: string): string | undefined {
  const prefix = taskPrefix(member)
  return taskId.startsWith(prefix) ? taskId.slice(prefix.length) : undefined
}
