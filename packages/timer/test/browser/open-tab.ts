import type { Browser } from '@playwright/test'

/**
 * A tab that can really be hidden. Playwright keeps its own pages visible, so this one is opened outside its
 * contexts and worked through the DevTools protocol.
 */
export async function openTab(browser: Browser, url: string) {
  const session = await browser.newBrowserCDPSession()
  const { targetId } = await session.send('Target.createTarget', { url })
  const { sessionId } = await session.send('Target.attachToTarget', { targetId })
  const opened = [targetId]
  const waiting = new Map()
  session.on('Target.receivedMessageFromTarget', ({ message }) => {
    const reply = JSON.parse(message)
    waiting.get(reply.id)?.(reply)
  })

  return {
    async evaluate(expression: string) {
      const id = waiting.size + 1
      const replied = new Promise((resolve) => waiting.set(id, resolve))
      const params = { expression, returnByValue: true, awaitPromise: true }
      const message = JSON.stringify({ id, method: 'Runtime.evaluate', params })
      await session.send('Target.sendMessageToTarget', { sessionId, message })
      const reply = await replied
      if (reply.error || reply.result.exceptionDetails) throw new Error(JSON.stringify(reply))
      return reply.result.result.value
    },
    async hide() {
      opened.push((await session.send('Target.createTarget', { url: 'about:blank' })).targetId)
    },
    async show() {
      await session.send('Target.activateTarget', { targetId })
    },
    async close() {
      for (const each of opened) await session.send('Target.closeTarget', { targetId: each })
    },
  }
}
