import { execFileSync } from 'node:child_process'
import { afterAll, beforeAll, expect, test } from '@jest/globals'
import { Cluster } from './rig/cluster.js'
import { eventually } from './rig/control-plane.js'
import type { Node } from './rig/node.js'

let cluster: Cluster
let master: Node

beforeAll(async () => {
  cluster = await Cluster.start('aws')
  ;[master] = await cluster.boot(1)
})
afterAll(() => cluster.close())

function serveHealth(node: Node) {
  node.spawn('python3', [node.path('opt/kubeadm-node/health-server.py'), node.address, '10270'])
  return async (path = '/healthz') => {
    const response = await eventually(() => fetch(`http://${node.address}:10270${path}`))
    return `${response.status} ${await response.text()}`
  }
}

test('a worker is healthy only once its Node has been Ready, and then while its kubelet is', async () => {
  const worker = cluster.add('worker')
  const health = serveHealth(worker)
  worker.configure({ WAIT_SECONDS: 0 })
  cluster.networkWorks = false
  expect((await worker.run('bootstrap')).output).toContain('Still waiting for the Node to be Ready')
  expect(await health()).toMatch(/^503 .*has not been Ready yet/)
  expect(worker.reports).toEqual([])

  cluster.networkWorks = true
  await worker.succeed('bootstrap')
  expect(await health()).toBe('200 ok\n')
  expect([worker.ran('kubeadm join'), worker.output.match(/it's .*startup-script/g)?.length]).toEqual([1, 1])

  worker.kubeletHealthy = false
  expect(await health()).toMatch(/^503 .*The kubelet is not healthy/s)
  await worker.succeed('watch')
  expect(worker.reports).toHaveLength(1)
  worker.configure({ UNHEALTHY_SECONDS: 0 })
  await worker.succeed('watch')
  expect(worker.reports[1]).toBe(`SetInstanceHealth Unhealthy ${worker.name}`)
})

test('a Ready Node that cannot run pods does not count', async () => {
  const worker = cluster.add('worker')
  const health = serveHealth(worker)
  worker.configure({ WAIT_SECONDS: 0 })
  worker.taints = ['node.cloudprovider.kubernetes.io/uninitialized']
  expect((await worker.run('bootstrap')).output).toContain('Still waiting for the Node to be Ready')
  worker.taints = ['dedicated']
  worker.systemPodsReady = false
  expect((await worker.run('bootstrap')).output).toContain("Still waiting for the node's system pods")
  expect(worker.reports).toEqual([])

  worker.systemPodsReady = true
  await worker.succeed('bootstrap')
  expect(await health('/readyz')).toBe('200 ok\n')
  cluster.nodeObjects.set(worker.name, false)
  expect(await health('/readyz')).toMatch(/^503 .*The Node is not Ready/)
  expect(await health()).toBe('200 ok\n')
  worker.containerdRuns = false
  expect(await health()).toMatch(/^503 .*containerd does not answer/)
})

test('forwarding is set in a file, so that it outlasts a reload of the kernel settings', () => {
  const file = 'etc/sysctl.d/99-kubeadm-node.conf'
  expect(master.read(file)).toContain('net.ipv4.ip_forward=1\n')
  expect(master.calls).toContain(`sysctl --quiet --load ${master.path(file)}`)
})

test('a node whose startup script fails, or whose version is too new, does not join', async () => {
  const [broken, early] = [cluster.add('worker'), cluster.add('worker')]
  broken.write('opt/kubeadm-node/startup-script', '#!/bin/sh\nexit 3\n')
  early.configure({ KUBERNETES_VERSION: '1.35.0' })
  expect((await broken.run('bootstrap')).output).toContain('The startup script failed')
  expect((await early.run('bootstrap')).output).toContain('but the control plane runs 1.34.3')
  expect([broken.ran('kubeadm join'), early.ran('kubeadm join')]).toEqual([0, 0])
})

test('a master installs no download that fails its checksum', async () => {
  const node = cluster.add()
  cluster.downloads['helm-v3.19.0-linux-amd64.tar.gz'] = 'changed'
  expect((await node.run('bootstrap')).output).toContain('helm-v3.19.0-linux-amd64.tar.gz fails its checksum')
  expect([node.has('usr/local/bin/helm'), master.has('usr/local/bin/helm')]).toEqual([false, true])
  await node.terminate()
})

test('a master renews its certificates only when they near their end', async () => {
  await master.succeed('renew')
  expect(master.ran('kubeadm certs renew')).toBe(0)

  const [certificate, key] = ['crt', 'key'].map((kind) => master.path(`etc/kubernetes/pki/apiserver.${kind}`))
  execFileSync('openssl', [
    'req',
    '-x509',
    '-days',
    '30',
    '-subj',
    '/CN=old',
    '-key',
    key,
    '-out',
    certificate,
  ])
  await master.succeed('renew')
  await master.succeed('renew')
  expect(master.ran('kubeadm certs renew all')).toBe(1)
  expect(master.calls).toContainEqual(expect.stringMatching(/^crictl .* ps .*kube-apiserver\|/))
})

test('every unit runs a job that exists, and is started', async () => {
  const { write_files, runcmd } = cluster.configs.master
  const units = write_files.filter((file) => file.path.startsWith('/etc/systemd/'))
  const jobs = units.flatMap((unit) => /(?:job@|kubeadm-node\.sh )([a-z]+)/.exec(unit.content)?.[1] ?? [])
  expect(jobs.sort()).toEqual(['bootstrap', 'publish', 'reap', 'renew', 'snapshot', 'watch'])
  expect((await master.run()).output.trim().split(/[ |]/)).toEqual(expect.arrayContaining(jobs))
  const startable = units.map((unit) => unit.path.split('/').at(-1)!).filter((name) => !name.includes('@'))
  expect(runcmd.at(-1)).toEqual(['systemctl', 'enable', '--now', '--no-block', ...startable])
})

test('a master stays healthy without quorum, and never has the last copy of etcd replaced', async () => {
  const health = serveHealth(master)
  master.controlPlane.ready = false
  expect(await health()).toBe('200 ok\n')

  // The kubelet kills an API server that has no quorum.
  await master.controlPlane.stop()
  master.etcdProbes = ['livez']
  expect(await health()).toBe('200 ok\n')
  for (master.etcdProbes of [['livez', 'readyz'], []]) {
    expect(await health()).toMatch(/^503 .*The API server is not live/s)
  }
  master.configure({ UNHEALTHY_SECONDS: 0 })
  expect((await master.run('watch')).output).toContain('The cluster cannot spare this master')
  expect(master.reports).toEqual([`CompleteLifecycleAction join ${master.name}`])
})
