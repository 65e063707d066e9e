import type { RuleOptions, Variant } from '@parlor/mancala'
import type { ReactNode } from 'react'
import { Select, Switch } from '../ui/fields'

interface HouseRulesProps {
  variant: Variant
  rules: RuleOptions
  onChange: (rules: RuleOptions) => void
}

export function HouseRules({ variant, rules, onChange }: HouseRulesProps): ReactNode {
  if (variant === 'oware') {
    return (
      <Select
        label="Capturing a whole row"
        value={rules.grandSlam ?? 'no-capture'}
        options={{ 'no-capture': 'Takes nothing', capture: 'Takes it all', illegal: 'Is not allowed' }}
        onChange={(grandSlam) => onChange({ grandSlam })}
      />
    )
  }
  return (
    <>
      <Select
        label="The game ends when"
        value={rules.end ?? 'either-side'}
        options={{ 'either-side': 'Either row is empty', 'no-move': 'The player to move has no stones' }}
        onChange={(end) => onChange({ ...rules, end })}
      />
      <Select
        label="Leftover stones go to"
        value={rules.leftovers ?? 'owner'}
        options={{ owner: 'The owner of their row', finisher: 'The owner of the empty row', uncounted: 'Nobody' }}
        onChange={(leftovers) => onChange({ ...rules, leftovers })}
      />
      <Switch
        label="Capture even opposite an empty pit"
        checked={rules.emptyCapture ?? false}
        onChange={(emptyCapture) => onChange({ ...rules, emptyCapture })}
      />
    </>
  )
}
