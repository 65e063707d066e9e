import { describe } from 'vitest'
import { guesses, reads } from '../../testing/table-cases'

describe('the column of names', () =>
  reads([
    ['may be a blank corner', ',Week,Score\nAnn,1,150', 'Ann = 150'],
    ['is the first under a blank', ',,Week,Score\nAnn,Owls,1,150', 'Ann = 150'],
    ['may be headed Frame', 'Frame,1,2,3\nAnn,X,72', 'Ann: X 72'],
    ['is not one of numbers or marks', 'Zq,Zr,Week,Score\n1.5,XX,1,150', 'Player 1 = 150'],
    ['is whole beside its parts', 'Name,First Name,Last Name,Score\nAnn Lee,Ann,Lee,150', 'Ann Lee = 150'],
    ['may lack a part', 'First Name,Last Name,Score\n,Lee,150', 'Lee = 150'],
    ['is not headed First alone', 'Name,First,Second\nAnn,150,140', ['Ann = 150', 'Ann = 140']],
    ['may guard a label', "Name,Score\n'Total,150", 'Total = 150'],
    ['may leave a label to another cell', 'Team,Name,Lane,Score\nOwls,,Total,150\nOwls,Ann,Total,140', 'Ann = 140'],
    ['holds no tab', 'Name,Score\n"Ann\tLee",150', 'Ann Lee = 150'],
  ]))

describe('a column with no header', () =>
  guesses([
    ['could matter with numbers from 50', 'Name,,Score\nAnn,50,150\nBo,,150', 'totals: name event@2 score'],
    [
      'could matter with text in each row',
      'Surname,,Score\nAnn,Owls,150\nBo,Owls,150',
      'totals: last-name event@2 score',
    ],
    ...[
      ['', ''],
      ['50', '49'],
      ['Owls', '7'],
    ].map(([one, other]) => [
      `does not with "${one}" and "${other}"`,
      `Name,,Score\nAnn,${one},150\nBo,${other},150`,
      'totals: name unknown@2 score',
    ]),
    [
      'does not with text that begins later',
      'Name,,Score\nAnn,,150\nBo,late,150\nCy,paid,150',
      'totals: name unknown@2 score',
    ],
    [
      'could matter after a running total',
      'Name,Score,Cumulative,\nAnn,150,150,170',
      'totals: name score running-total event@4',
    ],
    [
      'could matter after a series handicap',
      'Name,G1,Hdcp per series,\nAnn,150,60,170',
      'game-columns: name score1 series-handicap event@4',
    ],
    ['has no names if it begins with a number', ',Week,Score\n1,1,150\nlate,1,150', 'totals: unknown@1 week score'],
    ['has names after a blank', ',Week,Score\n,1,150\nAnn,1,150', 'totals: name@1 week score'],
    ['has no names in a line that stands alone', ',Week,Score\n,1,150\nSee you,,', 'totals: unknown@1 week score'],
  ]))

describe('of two columns with one role', () =>
  guesses([
    ['the surer keeps it', 'Name,Avg,Book Avg,Score', 'totals: name note average score'],
    ['the first keeps it, if they are as sure', 'Name,Hdcp,HCP,Score', 'totals: name handicap note score'],
    ['both keep it, if it may be shared', 'Name,Lane,Lanes,Score', 'totals: name lane lane score'],
    [
      'a series handicap is not shared',
      'Name,Hdcp per series,HCP for series,G1',
      'game-columns: name series-handicap note score1',
    ],
    ['a card’s running total is not shared', 'Name,Cumulative,Running,Score', 'totals: name running-total note score'],
    ['a later one that is less sure does not', 'Name,Week,Round,Score', 'totals: name week note score'],
    [
      'a team keeps it though it is a number',
      'Name,Team Name,Team,Score\nAnn,1,Owls,150',
      'totals: name team note score',
    ],
    [
      'a ball’s number is kept beside the ball',
      'Name,Frame,Ball No,Ball\nAnn,1,1,7',
      'ball-rows: name frame-number ball-number marks',
    ],
    ['a score of the row leaves each game its own', 'Name,Scratch,G1,G2', 'game-columns: name score score1 score2'],
  ]))

describe('a column', () =>
  guesses([
    ['of ids gives the names if no other does', 'Bowler #,Age,Score\n7,30,150', 'totals: name note score'],
    ['of ids is a note beside a last name', 'Bowler #,Surname,Score\n7,Lee,150', 'totals: note last-name score'],
    [
      'of teams is not the names beside a last name',
      'Team,Surname,Score\nOwls,Lee,150',
      'totals: team last-name score',
    ],
    [
      'headed Blind is a note if any row has a score there',
      'Name,Blind,G1\nAnn,,150\nBo,140,150',
      'game-columns: name note score1',
    ],
    [
      'of marks has a position only if one of them needs it',
      'Name,Zq,Zq,F1,F2',
      'frame-columns: name unknown@2 unknown@3 marks1 marks2',
    ],
    [
      'of names has none beside merged frames',
      'Name,F1,,F2,',
      'ball-columns: name marks1.1@2 marks1.2@3 marks2.1@4 marks2.2@5',
    ],
  ]))
