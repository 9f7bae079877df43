/** Words a failed `import()` for the player. The network may be down, or a new version may have replaced the file. */
export function onDemand<Module>(loading: Promise<Module>): Promise<Module> {
  return loading.catch((cause) => {
    throw new Error('A part of the game did not load. Reload the page, and try again.', { cause })
  })
}
