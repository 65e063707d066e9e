export { packageTests as default } from '../../config/vitest.ts'
