/**
 * Ready-made property tests for a game of your own. This entry point needs `fast-check` 4, an optional peer dependency
 * that nothing else imports.
 *
 * @module @parlor/core/laws
 */
export { laws } from './laws'
export type { Law, LawSubject } from './subject'
