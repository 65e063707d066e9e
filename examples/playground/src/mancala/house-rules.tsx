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
        onChange={(grandSlam) => onChange({ ...rules, grandSlam })}
      />
    )
  }
  return (
    <>
      {/* With passing, the game ends only when both rows are empty. */}
      {!rules.pass && (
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
        </>
      )}
      {rules.capture !== false && (
        <Switch
          label="Capture even opposite an empty pit"
          checked={rules.emptyCapture ?? false}
          onChange={(emptyCapture) => onChange({ ...rules, emptyCapture })}
        />
      )}
      <Switch
        label="Sow on from a pit that has stones"
        checked={rules.relay ?? false}
        disabled={Boolean(rules.keepOne || rules.evenCapture || rules.pass || rules.capture === false)}
        onChange={(relay) => onChange({ ...rules, relay })}
      />
    </>
  )
}
