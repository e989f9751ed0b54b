/** One promise for all who wait, so that a handler that never awaits its sends holds no memory for each. */
export class Gate {
  private opened: Promise<void> | undefined = undefined
  private resolve: (() => void) | undefined = undefined

  wait(): Promise<void> {
    this.opened ??= new Promise((resolve) => {
      this.resolve = resolve
    })
    return this.opened
  }

  open(): void {
    this.resolve?.()
    this.opened = this.resolve = undefined
  }
}
