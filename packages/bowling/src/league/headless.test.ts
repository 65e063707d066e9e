import { describe } from 'vitest'
import { NO_TABLE, reads, TWO_WAYS } from '../testing/table-cases'
import { MARKS } from '../testing/tables'

const ANN = `Ann: ${MARKS}`

describe('a text without headers', () =>
  reads([
    ['has scores of 50 or more', 'Ann: 50\nBo: 150\nCy: 20', ['Ann = 50', 'Bo = 150', 'Cy = 20']],
    ['needs one so', 'Ann,40\nBo,20', NO_TABLE],
    ['may have a title, and an absence', 'Week 3\nAnn: 150\nBo,abs\nCy 140', ['Ann = 150', 'Cy = 140']],
    ['is not under other headers', 'Name,Avg\nAnn,150', NO_TABLE],
    ['may not be both', ['Bo: 150', ANN], TWO_WAYS],
    ['begins with one', 'Ann,oops\nBo,150\nCy,150', NO_TABLE],
    ['may have faults', [ANN, 'Bo: 77', 'Cy: 77'], [ANN, /Line 2, Bo/, /Line 3, Cy/]],
    ['has one whole game', [ANN, 'Bo: X'], [ANN, 'Bo: X']],
    ['names no columns', [ANN], /with "Wer"/, { columns: { name: 'Wer', score: null } }],
  ]))
