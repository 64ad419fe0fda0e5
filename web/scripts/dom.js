// Builds an element. Strings among the children stay text, never markup.
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export const button = (label, onclick, className = "rf-button") =>
  element("button", { type: "button", className, onclick }, label);

// The address of a file of the site, wherever the site is served from.
export const siteFile = (path) => new URL(`../${path}`, import.meta.url).href;
