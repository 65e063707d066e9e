import { refusal } from '@parlor/testing'
import { expect, it } from 'vitest'
import { cleanText, textLines } from './lines'

it('makes line ends and spaces plain, and drops what cannot be seen', () => {
  expect(cleanText('\ufeffa\u00a0b\u3000\u200bc\r\nd\re\u2028f\tg\u200e')).toBe('a b c\nd\ne\nf\tg')
  expect(cleanText(' a\nb ')).toBe(' a\nb ')
})

it('numbers lines as an editor does, and skips the blank ones', () => {
  expect(textLines('\r\n a\r\n\t\u00a0\r\nb\r\n')).toEqual([
    { number: 2, text: ' a' },
    { number: 4, text: 'b' },
  ])
})

it('refuses what is not text, and more than 2 MB of it', () => {
  expect(refusal(() => cleanText(null))).toEqual({ code: 'invalid-notation', message: expect.stringContaining('text') })
  expect(cleanText('x'.repeat(2 ** 21))).toHaveLength(2 ** 21)
  expect(refusal(() => cleanText('x'.repeat(2 ** 21 + 1)))).toMatchObject({
    code: 'too-large',
    message: expect.any(String),
  })
})
