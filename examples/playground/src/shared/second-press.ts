/**
 * A press often changes what lies under the finger: a button gets another meaning, or makes way for the board. The
 * second half of a double click was meant for the control that has gone, so the page does not hear of it.
 *
 * Inside one element marked `data-rapid`, such as a board, quick presses are the game, and all are heard.
 */

const DOUBLE_MS = 500
const NEAR_PX = { mouse: 6, finger: 32 }
const CONTROLS = '[data-rapid], button, a, label, select, summary'

interface Press {
  readonly at: number
  readonly x: number
  readonly y: number
  readonly control: Element | null
  readonly meaning: string | null
}

function pressOf({ timeStamp, clientX, clientY, target }: PointerEvent): Press {
  const rapid = (target as Element).closest('[data-rapid]')
  const control = rapid ?? (target as Element).closest(CONTROLS)
  const meaning = rapid || !control ? null : (control.getAttribute('aria-label') ?? control.textContent)
  return { at: timeStamp, x: clientX, y: clientY, control, meaning }
}

export function guardSecondPresses(): void {
  let first: Press | null = null
  let stray = false

  function onPress(event: PointerEvent): void {
    const press = pressOf(event)
    const near = NEAR_PX[event.pointerType === 'mouse' ? 'mouse' : 'finger']
    stray =
      first !== null &&
      press.at - first.at < DOUBLE_MS &&
      Math.hypot(press.x - first.x, press.y - first.y) <= near &&
      (press.control !== first.control || press.meaning !== first.meaning)
    if (stray) event.stopPropagation()
    else first = press
  }

  function onClick(event: PointerEvent): void {
    // A mouse counts its own clicks, and the keyboard's count is 0.
    if (!stray || event.detail < (event.pointerType === 'mouse' ? 2 : 1)) return
    event.stopPropagation()
    event.preventDefault()
  }

  addEventListener('pointerdown', onPress, { capture: true })
  addEventListener('click', onClick as EventListener, { capture: true })
}
