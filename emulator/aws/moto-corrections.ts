// Corrects the replies in which moto differs from AWS. Terraform would otherwise plan the same change after
// every apply.
import type http from 'node:http'

const TEMPLATE_TAGS = /<item><resourceType>launch-template<\/resourceType>.*?<\/tagSet><\/item>/g
const RULE_ID = /<securityGroupRuleId>([^<]+)<\/securityGroupRuleId>/g

export class MotoCorrections {
  private readonly ruleDescriptions = new Map<string, string>()

  constructor(private readonly motoUrl: string) {}

  /** The reply that AWS would have given. */
  async correct(request: http.IncomingMessage, body: Buffer, reply: Buffer) {
    const sent = String(body)
    if (sent.includes('<CreateBucketConfiguration')) await this.tagBucket(request, sent)

    const form = new URLSearchParams(sent)
    switch (form.get('Action')) {
      // Moto copies a template's own tags into its first version.
      case 'DescribeLaunchTemplateVersions':
        return Buffer.from(String(reply).replace(TEMPLATE_TAGS, ''))

      // Moto forgets the description of a rule that names a security group.
      case 'AuthorizeSecurityGroupEgress':
      case 'AuthorizeSecurityGroupIngress': {
        const description = form.get('IpPermissions.1.Groups.1.Description')
        for (const [, id] of description ? String(reply).matchAll(RULE_ID) : []) {
          this.ruleDescriptions.set(id!, `<description>${description}</description>`)
        }
        return reply
      }
      case 'DescribeSecurityGroupRules':
        return Buffer.from(
          String(reply).replace(RULE_ID, (tag, id) => tag + (this.ruleDescriptions.get(id) ?? '')),
        )

      default:
        return reply
    }
  }

  /** Tags a new bucket, because moto ignores the tags that a bucket is created with. */
  private async tagBucket({ url, headers }: http.IncomingMessage, configuration: string) {
    const tags = /<Tags>(.+)<\/Tags>/s.exec(configuration)?.[1]
    if (!tags) return
    await fetch(`${this.motoUrl}${url}?tagging`, {
      method: 'PUT',
      headers: { authorization: headers.authorization!, 'content-type': 'application/xml' },
      body: `<Tagging><TagSet>${tags}</TagSet></Tagging>`,
    })
  }
}
