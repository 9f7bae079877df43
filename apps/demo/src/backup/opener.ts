import type { MenuItem } from '../menus/menu.js'
import { fromReplayLink, isReplayLink } from '../online/places.js'
import type { Route } from '../routes.js'
import { chosenTable } from '../services.js'
import { onDemand } from '../shell/on-demand.js'
import type { Host } from '../shell/screen.js'
import { IF_NONE_FITS, NOT_UNICODE } from '../spelling/readings.js'
import { MAX_NAME_LENGTH, type NewList } from '../spelling/word-list.js'
import { placeAmong } from '../spelling/word-shelf.js'
import { type Backup, backupText, makeBackup } from './backup.js'
import { planMerge } from './merge.js'
import type { Text } from './recognise.js'

export const NOT_STORED = 'This browser could not store it, so it will be gone when the page closes.'

async function saveBackup(host: Host): Promise<void> {
  const { files, persistence } = host.services
  const { backup, isWhole } = await makeBackup(host.services)
  files.save(`deadbolt-backup-${new Date().toISOString().slice(0, 10)}.json`, backupText(backup))
  persistence.needsBackup = false
  const gap = isWhole ? '' : ' Storage is failing here, so it may lack older scores.'
  host.notify(`The backup is in your downloads. To bring it back, use Settings, Open a file.${gap}`)
}

export function backupItem(host: Host): MenuItem {
  return { id: 'backup', label: 'SAVE A BACKUP', activate: () => saveBackup(host) }
}

export function openFileItem(host: Host): MenuItem {
  return {
    id: 'open',
    label: 'OPEN A FILE',
    activate: () => host.services.files.choose((file) => host.open(file)),
  }
}

/** A way out, where the browser will not promise to keep anything. */
export function backupOffer(host: Host): MenuItem[] {
  const { persistence } = host.services
  return persistence.needsBackup && chosenTable(host.services).canSave
    ? [{ ...backupItem(host), note: 'BROWSERS CAN ERASE SAVES' }]
    : []
}

/** Opens the form on a list, or on a new one. Saving a new one makes it the list in use. */
export function editList(
  host: Host,
  list?: NewList,
  name = `List ${host.services.shelf.lists.length + 1}`,
): void {
  const { shelf, listForm, files } = host.services
  const save = async ({ id, name, words }: NewList): Promise<void> => {
    const saved = id ? { id, name, words } : placeAmong(shelf.lists, { name, words })
    const isStored = await shelf.put(saved)
    if (!id) {
      await shelf.use(saved.id)
      host.go({ to: 'list', id: saved.id })
    }
    if (!isStored) host.notify(NOT_STORED)
  }
  listForm.open(list ?? { name, words: [] }, {
    chooseFile: () => files.choose((file) => host.open(file)),
    save,
  })
}

async function reviewWords(host: Host, text: Text, fileName: string): Promise<undefined> {
  const { listForm } = host.services
  const name = fileName.replace(/\.\w+$/, '').slice(0, MAX_NAME_LENGTH)
  if (!listForm.isOpen) editList(host, undefined, name || undefined)
  if (typeof text === 'string') await listForm.addText(text)
  else listForm.addReadings(text)
}

async function preview({ services }: Host, backup: Backup): Promise<Route> {
  const plan = await planMerge(services, backup)
  if (!plan.sharedList || plan.newLists.length > 0) return { to: 'import', plan }
  await services.shelf.use(plan.sharedList.id)
  return { to: 'list', id: plan.sharedList.id }
}

async function previewScores(host: Host, text: Text): Promise<Route> {
  const { readScores } = await onDemand(import('./recognise.js'))
  if (typeof text === 'string') return preview(host, readScores(text))
  const answers = text.map(({ name, sample, read }) => ({
    id: name,
    label: sample,
    note: name.toUpperCase(),
    activate: () => show(host, previewScores(host, read())),
  }))
  const lines = [{ text: NOT_UNICODE }, { text: IF_NONE_FITS, small: true }]
  return { to: 'ask', doubt: { heading: 'Which letters?', lines, answers } }
}

function askWhichKind(host: Host, text: Text, fileName: string): Route {
  const answers = [
    { id: 'words', label: 'A SPELLING LIST', activate: () => show(host, reviewWords(host, text, fileName)) },
    { id: 'scores', label: 'NAMES AND SCORES', activate: () => show(host, previewScores(host, text)) },
  ]
  const lines = [{ text: 'It has words beside numbers.' }]
  return { to: 'ask', doubt: { heading: 'What is this file?', lines, answers } }
}

/** Works out what a file or a link's fragment holds, and where that is shown. Nothing of it is stored yet. */
async function routeFor(host: Host, source: File | string): Promise<Route | undefined> {
  if (typeof source === 'string' && isReplayLink(source)) return { to: 'board', ...fromReplayLink(source) }
  const { listForm, language } = host.services
  const { recognise, recogniseLink } = await onDemand(import('./recognise.js'))
  const isLink = typeof source === 'string'
  const contents = isLink ? recogniseLink(source) : await recognise(source, listForm.isOpen, language)
  const name = isLink ? '' : source.name
  if (contents.kind === 'words') return reviewWords(host, contents.text, name)

  if (listForm.isChanged) throw new Error('save or close this list first, and then open that again')
  listForm.close()
  switch (contents.kind) {
    case 'replay':
      return { to: 'replay', recording: contents.recording }
    case 'backup':
      return preview(host, contents.backup)
    case 'scores':
      return previewScores(host, contents.text)
    case 'either':
      return askWhichKind(host, contents.text, name)
  }
}

async function show(host: Host, route: Promise<Route | undefined>): Promise<void> {
  try {
    host.go(await route)
  } catch (error) {
    const { message } = error as Error
    const isSentence = /^[A-Z].*\.$/.test(message)
    host.notify(isSentence ? message : `Nothing was imported: ${message}.`)
  }
}

export function openTransfer(host: Host, source: File | string): Promise<void> {
  return show(host, routeFor(host, source))
}
