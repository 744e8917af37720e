import { present, ignoreNotFound, type GitHub } from './client.js'

/** Asks the API, since an event's `author_association` also covers those who can only read. */
export function canWrite(github: GitHub, username: string): Promise<boolean> {
  return github.call(
    { to: `read the permission of ${username}`, needs: 'contents: read' },
    async ({ rest }) => {
      const reply = await rest.repos
        .getCollaboratorPermissionLevel({ ...github.repo, username })
        .catch(ignoreNotFound)
      return reply?.data.permission === 'admin' || reply?.data.permission === 'write'
    },
  )
}

export function readDefaultBranch(github: GitHub): Promise<string> {
  return github.call({ to: 'read the default branch', needs: 'contents: read' }, async ({ rest }) =>
    present((await rest.repos.get(github.repo)).data.default_branch),
  )
}

/** How many of the branch's commits this commit lacks. */
export function countBehind(github: GitHub, commit: string, branch: string): Promise<number> {
  return github.call(
    { to: `compare the commit with ${branch}`, needs: 'contents: read' },
    async ({ rest }) => {
      const basehead = `${branch}...${commit}`
      const { data } = await rest.repos.compareCommitsWithBasehead({ ...github.repo, basehead, per_page: 1 })
      return present(data.behind_by)
    },
  )
}
