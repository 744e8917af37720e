// The user, the password, the query and the fragment of a URL can each be a credential.

/** A shorter query value, such as `production`, is hidden only as part of the whole query. */
const MIN_TOKEN_LENGTH = 16

export function withoutUser(url: string): string {
  return url.replace(/^([^/?#]*\/\/)[^/?#]*@/, '$1')
}

export function showUrl(url: string): string {
  return withoutUser(url).replace(/([?#]).+/s, '$1***')
}

/** In a malformed URL a password may hold any character, so everything before an `@` is hidden. */
export function showInvalidUrl(text: string): string {
  const [, scheme = '', rest = ''] = /^(\w+:\/\/)?(.*)$/s.exec(text) ?? []
  if (/[?#].*@/s.test(rest)) return `${scheme}***`
  return showUrl(scheme + rest.replace(/^.*@/s, '***@'))
}

/** The secrets in a list of URLs as it was typed. The list need not be valid, since an error may quote it. */
export function urlSecrets(list = ''): string[] {
  return list.split(/\s+/).flatMap((url) => {
    const password = /\/\/[^/?#:]*:([^/?#]*)@/.exec(url)?.[1] ?? ''
    const query = /\/[^?#]*[?#](.*?)["',]*$/.exec(url)?.[1] ?? ''
    const values = query.split(/[?#&]/).map((pair) => pair.slice(pair.indexOf('=') + 1))
    const tokens = values.filter(({ length }) => length >= MIN_TOKEN_LENGTH)
    return [password, query, ...tokens].filter((secret) => secret !== '')
  })
}
