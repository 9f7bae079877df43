import ipaddr from 'ipaddr.js'

/** A home is commonly given a /56 of IPv6, and can use any address in it. */
const IPV6_PREFIX = 56

/** An IP address, as the key of a rate limit. */
export function addressKey(text: string): string {
  if (!ipaddr.isValid(text)) return 'unknown'
  // This turns an IPv4 address in IPv6 form back into IPv4.
  const address = ipaddr.process(text)
  if (address.kind() === 'ipv4') return `${address}`
  return `${ipaddr.IPv6.networkAddressFromCIDR(`${address}/${IPV6_PREFIX}`)}/${IPV6_PREFIX}`
}
