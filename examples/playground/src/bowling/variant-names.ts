import type { Variant } from '@parlor/bowling'

export const VARIANT_NAMES: Readonly<Record<Variant, string>> = {
  'ten-pin': 'Ten-pin',
  'current-frame': 'Current-frame scoring',
  'no-tap': 'Nine-pin no-tap',
  candlepin: 'Candlepin',
  duckpin: 'Duckpin',
  'five-pin': 'Five-pin',
}
