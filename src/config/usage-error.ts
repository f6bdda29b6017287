/** A fault in the user's options, config or input. It is shown with no stack trace, and the exit code is 2. */
export class UsageError extends Error {}
