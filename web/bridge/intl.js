// Numbers, times and lists in the page's language. Options are those of Intl, as JSON.

/** @type {Map<string, any>} Making a format costs far more than using one. */
const formats = new Map();

/** The player's own variety of the page's language, if the browser names one. */
function locale() {
  const { lang } = document.documentElement;
  // Some systems name a variety that Intl refuses, such as "en-US@posix".
  return navigator.languages.find((wanted) => new RegExp(`^${lang}-\\w{2,3}$`).test(wanted)) ?? lang;
}

/** @type {(kind: "NumberFormat" | "DateTimeFormat" | "ListFormat", options: string, value: unknown) => string} */
function format(kind, options, value) {
  const key = `${kind} ${locale()} ${options}`;
  if (!formats.has(key)) formats.set(key, new (/** @type {any} */ (Intl)[kind])(locale(), JSON.parse(options)));
  return formats.get(key).format(value);
}

export const intl = {
  /** @type {(number: number, options: string) => string} */
  number: (number, options) => format("NumberFormat", options, number),
  /** @type {(unixMilliseconds: number, options: string) => string} */
  time: (unixMilliseconds, options) => format("DateTimeFormat", options, unixMilliseconds),
  /** @type {(items: string, options: string) => string} The items are JSON too. */
  list: (items, options) => format("ListFormat", options, JSON.parse(items)),
};
