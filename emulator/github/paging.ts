/** One page of a list, with GitHub's default and largest sizes and its Link header. */
export function pageOf(items: unknown[], url: URL) {
  const size = Math.min(Number(url.searchParams.get('per_page') ?? 30), 100)
  const page = Number(url.searchParams.get('page') ?? 1)
  const last = Math.ceil(items.length / size)

  const link = (rel: string, to: number) => {
    const target = new URL(url)
    target.searchParams.set('page', String(to))
    return `<${target}>; rel="${rel}"`
  }
  return {
    body: items.slice((page - 1) * size, page * size),
    headers: page < last ? { link: `${link('next', page + 1)}, ${link('last', last)}` } : undefined,
  }
}
