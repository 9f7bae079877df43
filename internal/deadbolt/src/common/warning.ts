/** The Warden is announced this long before it comes. */
export const WARNING_SECONDS = 3
