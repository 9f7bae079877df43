// A classic script, so that it runs even where the game's modules cannot, and can say why.
addEventListener(
  'error',
  (event) => {
    const isScript = event.target instanceof HTMLScriptElement
    if (!isScript && !event.message) return
    const served = location.protocol === 'file:' ? ' It has to be served over HTTP.' : ''
    const reason = isScript ? `its code did not load.${served}` : (event.error?.message ?? event.message)
    document.getElementById('status').textContent = `Deadbolt cannot start: ${reason}`
  },
  true,
)
