import { type ReactNode, useEffect, useEffectEvent, useId } from 'react'

export function download(name: string, text: string, type = 'application/json'): void {
  const href = URL.createObjectURL(new Blob([text], { type }))
  Object.assign(document.createElement('a'), { href, download: name }).click()
  URL.revokeObjectURL(href)
}

/** A file's bytes. It rejects with a message for the player, and does not read a file that is too large. */
export async function readBytes(file: File, maxMegabytes: number): Promise<Uint8Array> {
  if (file.size > maxMegabytes * 1e6) throw new Error(`That file is too large: the limit is ${maxMegabytes} MB.`)
  try {
    return new Uint8Array(await file.arrayBuffer())
  } catch {
    throw new Error('That file could not be read.')
  }
}

/** Like `readBytes`, for a file of text. It refuses one whose letters would come out wrong. */
export async function readText(file: File, maxMegabytes: number): Promise<string> {
  const bytes = await readBytes(file, maxMegabytes)
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    throw new Error('That file is not UTF-8 text. Save it as UTF-8 (in Excel, as “CSV UTF-8”), or paste its contents.')
  }
}

/** Takes a file that is dropped anywhere on the page. */
export function useFileDrop(onFile: (file: File) => void): void {
  const take = useEffectEvent(onFile)
  useEffect(() => {
    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return
      event.preventDefault()
      const [file] = event.dataTransfer.files
      if (event.type === 'drop' && file) take(file)
    }
    addEventListener('dragover', onDrag)
    addEventListener('drop', onDrag)
    return () => {
      removeEventListener('dragover', onDrag)
      removeEventListener('drop', onDrag)
    }
  }, [])
}

interface FileFieldProps {
  label: string
  accept: string
  onFile: (file: File) => void
}

export function FileField({ label, accept, onFile }: FileFieldProps): ReactNode {
  const id = useId()
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        type="file"
        accept={accept}
        // Otherwise choosing the same file again, once it is mended, would do nothing.
        onClick={({ currentTarget }) => Object.assign(currentTarget, { value: '' })}
        onChange={({ target }) => target.files?.[0] && onFile(target.files[0])}
      />
    </div>
  )
}
