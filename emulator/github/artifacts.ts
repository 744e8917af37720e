import { listen } from '../loopback.js'

const SERVICE = '/twirp/github.actions.results.api.v1.ArtifactService/'

/** The three steps of an artifact's upload: create it, put its blocks into blob storage, and finalize it. */
export async function startArtifactService() {
  const claims = Buffer.from(JSON.stringify({ scp: 'Actions.Results:run:job' })).toString('base64url')
  const token = `e30.${claims}.unsigned`
  const blocks = new Map<string, Buffer>()
  const blobs = new Map<string, Buffer>()
  const service = {
    /** The zip file of each finalized artifact, by name. */
    artifacts: new Map<string, Buffer>(),
    refuses: false,
  }

  const { url, close } = await listen((request, response, body) => {
    const { pathname, searchParams, origin } = new URL(request.url!, `http://${request.headers.host}`)
    const reply = (status: number, json: object) =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(json))

    if (request.method === 'PUT') {
      if (searchParams.get('comp') === 'block') blocks.set(searchParams.get('blockid')!, body)
      else {
        const ids = [...body.toString().matchAll(/<Latest>(.*?)<\/Latest>/g)]
        blobs.set(pathname.split('/').at(-1)!, Buffer.concat(ids.map(([, id]) => blocks.get(id)!)))
      }
      return response.writeHead(201).end()
    }
    if (request.headers.authorization !== `Bearer ${token}`) return reply(401, { msg: 'bad token' })
    if (service.refuses) return reply(403, { msg: 'storage quota reached' })
    const { name, size } = JSON.parse(body.toString())
    if (pathname === `${SERVICE}CreateArtifact`)
      return reply(200, { ok: true, signed_upload_url: `${origin}/account/container/${name}` })
    const blob = blobs.get(name)
    if (pathname !== `${SERVICE}FinalizeArtifact` || blob?.length !== Number(size)) return reply(404, {})
    service.artifacts.set(name, blob)
    return reply(200, { ok: true, artifact_id: String(service.artifacts.size) })
  })

  // The client takes any host but GitHub's own and `.localhost` for an Enterprise Server, and refuses it.
  const env = {
    ACTIONS_RESULTS_URL: url,
    ACTIONS_RUNTIME_TOKEN: token,
    GITHUB_SERVER_URL: 'http://github.localhost',
  }
  return Object.assign(service, { env, close })
}
