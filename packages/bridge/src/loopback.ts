/** Whether a URL's `hostname` is this machine by its spelling alone. */
export const isLoopbackName = (hostname: string): boolean => /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname)
