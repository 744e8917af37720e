interface Branch {
  label: string
  endsWord: boolean
  children?: Map<number, Branch>
}

export interface PrefixMatch {
  /** The length of the longest word that starts here, or 0. */
  whole: number
  /** The length of the longest text here that is a prefix of any word. */
  partial: number
}

/** A radix tree: the cost of a look-up depends on the length of the match, not on the number of words. */
export class PrefixTree {
  private readonly root: Branch = { label: '', endsWord: false }

  add(word: string): void {
    let branch = this.root
    for (let at = 0; at < word.length; at += branch.label.length) {
      const children = (branch.children ??= new Map<number, Branch>())
      branch = children.get(word.charCodeAt(at)) ?? { label: word.slice(at), endsWord: false }
      const shared = sharedLength(branch.label, word, at)
      if (shared < branch.label.length) branch = split(branch, shared)
      children.set(word.charCodeAt(at), branch)
    }
    branch.endsWord = true
  }

  match(text: string, start: number): PrefixMatch {
    let whole = 0
    let partial = 0
    let branch = this.root.children?.get(text.charCodeAt(start))
    while (branch) {
      const shared = sharedLength(branch.label, text, start + partial)
      partial += shared
      if (shared < branch.label.length) break
      if (branch.endsWord) whole = partial
      branch = branch.children?.get(text.charCodeAt(start + partial))
    }
    return { whole, partial }
  }
}

function sharedLength(label: string, text: string, start: number): number {
  let length = 0
  while (length < label.length && label.charCodeAt(length) === text.charCodeAt(start + length)) length++
  return length
}

function split(branch: Branch, at: number): Branch {
  const rest = { ...branch, label: branch.label.slice(at) }
  const children = new Map([[rest.label.charCodeAt(0), rest]])
  return { label: branch.label.slice(0, at), endsWord: false, children }
}
