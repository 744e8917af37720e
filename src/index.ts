import { keepYoungSpaceSmall } from './core/heap.js'

keepYoungSpaceSmall()

const [mode, ...args] = process.argv.slice(2)

if (mode === 'cli') {
  const { runCli } = await import('./cli/main.js')
  await runCli(args)
} else if (process.env.STATE_started) {
  const { post } = await import('./action/post.js')
  await post(process.env)
} else {
  const { main } = await import('./action/main.js')
  await main(process.env)
}
