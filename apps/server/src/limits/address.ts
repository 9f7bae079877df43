import type { IncomingMessage } from 'node:http'
import ipaddr from 'ipaddr.js'
import proxyaddr from 'proxy-addr'

/** A home is commonly given a /56 of IPv6, and can use any address in it. */
const IPV6_PREFIX = 56

/**
 * Gives a function that says where a request is from, as the key of a rate limit.
 * `X-Forwarded-For` is believed only as far as it was written by one of `proxies`.
 */
export function addressReader(proxies: string[]): (request: IncomingMessage) => string {
  const isProxy = proxyaddr.compile(proxies)
  return (request) => {
    const text = proxyaddr(request, isProxy)
    if (!ipaddr.isValid(text)) return 'unknown'
    // This turns an IPv4 address in IPv6 form back into IPv4.
    const address = ipaddr.process(text)
    if (address.kind() === 'ipv4') return `${address}`
    return `${ipaddr.IPv6.networkAddressFromCIDR(`${address}/${IPV6_PREFIX}`)}/${IPV6_PREFIX}`
  }
}
