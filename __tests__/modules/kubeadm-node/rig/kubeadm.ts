import { execFileSync } from 'node:child_process'
import { createHash, randomBytes, X509Certificate } from 'node:crypto'
import fs from 'node:fs'
import { parseAllDocuments } from 'yaml'
import { eventually } from './control-plane.js'
import type { Node } from './node.js'

let images: string | undefined

/** Stands in for kubeadm. It checks what the real one would: token, CA hash, endpoint and leftovers. */
export async function kubeadm(node: Node, args: string[]): Promise<string | void> {
  const command = args.join(' ')
  if (args[0] === 'init' || args[0] === 'join') return bringUp(node, args)
  if (args[0] === 'reset') return reset(node)
  if (command.startsWith('config images list')) return (images ??= execFileSync('kubeadm', args).toString())
  if (command === 'certs renew all') return node.controlPlane.issueCertificates()
  if (command.startsWith('upgrade apply')) node.cluster.version = args.at(-1)!.slice(1)
  if (args[0] === 'upgrade') return writeManifest(node)
  if (command.startsWith('token create')) {
    const token = `${randomBytes(3).toString('hex')}.${randomBytes(8).toString('hex')}`
    node.cluster.tokens.add(token)
    return token
  }
}

async function bringUp(node: Node, args: string[]) {
  node.kubeadmConfig = fs.readFileSync(args.at(-1)!, 'utf8')
  if (node.has('etc/kubernetes/kubelet.conf')) throw new Error('kubelet.conf already exists')
  if (node.has('var/lib/etcd/member') && !args.includes('DirAvailable--var-lib-etcd')) {
    throw new Error('/var/lib/etcd is not empty')
  }
  const peer = args[0] === 'join' ? discover(node) : undefined
  node.write('etc/kubernetes/kubelet.conf', '')
  if (node.role === 'master') {
    const { controlPlane } = node
    if (peer && !node.has('etc/kubernetes/pki/ca.key')) throw new Error('the shared keys are missing')
    await controlPlane.issueCertificates()
    node.write('etc/kubernetes/admin.conf', 'server: https://endpoint:6443\n')
    writeManifest(node)
    await controlPlane.start(peer && (await controlPlane.addMember(peer.address)))
    await eventually(() => controlPlane.etcdctl(['endpoint', 'health']))
  }
  await node.beforeKubeadmEnds?.()
  node.cluster.nodeObjects.set(node.name, true)
}

function discover(node: Node) {
  const { cluster } = node
  const config = parseAllDocuments(node.kubeadmConfig)[0].toJS()
  const { token, caCertHashes } = config.discovery.bootstrapToken
  // A worker goes through the load balancer, and a master must not.
  const peer = cluster
    .listed()
    .find((other) =>
      node.role === 'worker' ? other.hasJoined() : other !== node && other.address === node.endpointAddress(),
    )
  if (!peer?.has('etc/kubernetes/pki/ca.crt')) throw new Error('the endpoint does not answer')
  if (!cluster.tokens.has(token)) throw new Error('the token has expired')
  const { publicKey } = new X509Certificate(peer.read('etc/kubernetes/pki/ca.crt'))
  const hash = createHash('sha256').update(publicKey.export({ type: 'spki', format: 'der' }))
  if (caCertHashes[0] !== `sha256:${hash.digest('hex')}`) throw new Error('the CA hash differs')
  if ('controlPlane' in config !== (node.role === 'master')) throw new Error('joining in the wrong role')
  return peer
}

function writeManifest(node: Node) {
  const image = `registry.k8s.io/kube-apiserver:v${node.cluster.version}`
  node.write('etc/kubernetes/manifests/kube-apiserver.yaml', `    image: ${image}\n`)
}

async function reset(node: Node) {
  await node.controlPlane.stop()
  for (const name of ['pki', 'manifests', 'kubelet.conf', 'admin.conf']) {
    fs.rmSync(node.path('etc/kubernetes', name), { recursive: true, force: true })
  }
}
