/** The element of index.html with that id. */
export function element<Type extends Element = HTMLElement>(id: string): Type {
  const found = document.querySelector<Type>(`#${id}`)
  if (!found) throw new Error(`The page has no #${id}`)
  return found
}
