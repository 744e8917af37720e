import { shortCommit } from '../../core/words.js'
import type { Recovery } from '../report.js'
import { listRows, type Section } from './budget.js'
import { code, prose } from './escape.js'
import { findingSections } from './findings.js'
import { targetSections } from './targets.js'

const TITLES: Record<Recovery['status'], string> = {
  running: '⏳ Rolling back',
  recovered: '↩️ Recovered',
  failed: '❌ The rollback failed',
  refused: '⛔ The rollback was refused',
  'not-attempted': 'ℹ️ No rollback was tried',
}

export function recoverySections(recovery: Recovery, showsValues: boolean): Section[] {
  const { status, message, commit, notReverted, targets } = recovery
  const destination = commit ? ` · ${code(shortCommit(commit))}` : ''
  return [
    { rank: 'verdict', head: `### ${TITLES[status]}${destination}\n\n${prose(message)}` },
    ...findingSections(recovery, showsValues),
    ...targetSections(targets, status === 'running' ? 'live' : 'final', message),
    ...notRevertedSections(notReverted),
    {
      rank: 'verdict',
      head: '> [!WARNING]\n> **The code still holds the bad change.** Revert or fix it, or the next apply will deploy it again.',
    },
  ]
}

function notRevertedSections(addresses: readonly string[]): Section[] {
  if (addresses.length === 0) return []
  const rows = listRows(addresses, 'unreverted resource', (address) => `- ${code(address)}`)
  return [{ rank: 'cause', head: '**Not reverted,** and still as the failed release left them:', rows }]
}
