import { exitAfter } from './action/exit.js'
import { keepYoungSpaceSmall } from './core/heap.js'

keepYoungSpaceSmall()

const [mode, ...args] = process.argv.slice(2)

if (mode === 'cli') {
  const { runCli } = await import('./cli/main.js')
  await runCli(args)
} else if (process.env.STATE_started) {
  const { post } = await import('./action/post.js')
  await exitAfter(() => post(process.env).then(() => true))
} else {
  const { main } = await import('./action/main.js')
  await exitAfter(() => main(process.env))
}
