import type { compute_v1 } from 'googleapis/build/src/apis/compute/v1.js'
import type { Cloud, Process } from '../cloud.js'
import { Release } from './release.js'
import { Vm } from './vm.js'

/** An instance that no group manages. */
export class Standalone implements Process {
  dueAt = Infinity
  private vm: Vm

  constructor(
    private cloud: Cloud,
    path: string,
  ) {
    const release = new Release(cloud.compute.get<compute_v1.Schema$Instance>(path))
    this.vm = new Vm(cloud, path, { template: '', release })
    cloud.processes.add(this)
  }

  step() {
    this.vm.step(this.cloud.probers.of(this.vm.path))
    this.dueAt = this.vm.dueAt
    if (this.vm.phase === 'gone') this.cloud.processes.delete(this)
  }
}
