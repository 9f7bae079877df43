export const NOT_STORED = 'This browser could not store it, so it will be gone when the page closes.'
