/** Looks up the page's elements by id, and checks their types. */

function getTypedElement<Type extends HTMLElement>(id: string, type: new () => Type): Type {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`The page has no ${id}.`);
  return element;
}

export const getElement = (id: string) => getTypedElement(id, HTMLElement);
export const getButton = (id: string) => getTypedElement(id, HTMLButtonElement);
export const getInput = (id: string) => getTypedElement(id, HTMLInputElement);
export const getSelect = (id: string) => getTypedElement(id, HTMLSelectElement);
export const getTextArea = (id: string) => getTypedElement(id, HTMLTextAreaElement);
