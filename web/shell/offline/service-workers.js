/** Where storage is switched off, merely reading `navigator.serviceWorker` can throw. */
export function serviceWorkers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

/** Whether this page's files come from the device, where they were checked as they were stored. */
export function isServedFromDevice() {
  return Boolean(serviceWorkers()?.controller);
}
