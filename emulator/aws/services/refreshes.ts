import type * as sdk from '@aws-sdk/client-auto-scaling'
import type { Group } from '../fleet/group.js'
import { launchSettingsIn } from '../fleet/launch-settings.js'
import { Refresh } from '../fleet/refresh.js'
import { AwsError } from '../wire.js'
import { onGroup, type Handlers } from './handler.js'

const onActive = (act: (refresh: Refresh) => void) =>
  onGroup(({ refresh }) => {
    if (!refresh)
      throw new AwsError('ActiveInstanceRefreshNotFound', 'No in progress or pending Instance Refresh found.')
    act(refresh)
    return { InstanceRefreshId: refresh.record.InstanceRefreshId }
  })

function start(group: Group, { Preferences = {}, DesiredConfiguration = {} }: sdk.StartInstanceRefreshType) {
  if (group.refresh) {
    throw new AwsError(
      'InstanceRefreshInProgress',
      'An Instance Refresh is already in progress and blocks the execution of this Instance Refresh.',
    )
  }
  const refresh = new Refresh(
    group,
    Preferences,
    launchSettingsIn(DesiredConfiguration, group.region.catalog),
  )
  group.refreshes.unshift(refresh)
  return { InstanceRefreshId: refresh.record.InstanceRefreshId }
}

function describe(
  { refreshes }: Group,
  input: sdk.DescribeInstanceRefreshesType,
): sdk.DescribeInstanceRefreshesAnswer {
  const { InstanceRefreshIds: ids, MaxRecords = 50 } = input
  const records = refreshes.map(({ record }) => record)
  return {
    InstanceRefreshes: records
      .filter((one) => ids?.includes(one.InstanceRefreshId!) ?? true)
      .slice(0, MaxRecords),
  }
}

export const refreshActions: Handlers = {
  StartInstanceRefresh: onGroup(start),
  DescribeInstanceRefreshes: onGroup(describe),
  CancelInstanceRefresh: onActive((refresh) => void (refresh.record.Status = 'Cancelling')),
  RollbackInstanceRefresh: onActive((refresh) => refresh.rollBack()),
}
