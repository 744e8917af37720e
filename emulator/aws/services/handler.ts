import type { Group } from '../fleet/group.js'
import type { Region } from '../region.js'

/** A service's actions, by name. Each takes the SDK's input type, and gives the content of its reply. */
export type Handlers = Record<string, (region: Region, input: never) => object | void>

/** An action on the one group that its input names. */
export const onGroup =
  <Input extends { AutoScalingGroupName?: string }>(act: (group: Group, input: Input) => object | void) =>
  (region: Region, input: Input) =>
    act(region.group(input.AutoScalingGroupName), input)
