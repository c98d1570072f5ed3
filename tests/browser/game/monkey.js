// Presses whatever a player could, at random, and returns the last presses if the game fails.
async ([seed, steps, links]) => {
  const random = (count) => {
    seed = (seed * 48271) % (2 ** 31 - 1); // Park and Miller's generator, whose product stays exact in a double
    return Math.floor((seed / 2 ** 31) * count);
  };
  const pick = (list) => list[random(list.length)];
  const keys = [..."1234567890dddduuryhgfctms ", "Enter", "Enter", "Escape", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "End"];
  const done = [];
  for (let step = 0; step < steps && !document.querySelector("#failure[open]"); step++) {
    const dialog = document.querySelector("dialog[open]");
    const kind = random(100);
    if (kind < 2) {
      location.hash = pick(links);
      done.push(location.hash.slice(0, 40));
    } else if (dialog || kind < 30) {
      const all = (dialog ?? document).querySelectorAll("button, input[type=radio], input[type=checkbox]");
      const control = pick([...all].filter((each) => each.checkVisibility() && each.dataset.action !== "data.download"));
      done.push(control.dataset.action ?? control.name);
      control.focus();
      control.click();
      if (dialog && random(4) === 0) dialog.close();
    } else if (kind < 45) {
      const target = pick([...document.querySelectorAll("[data-card], [data-column] > [role=button]")]);
      done.push(target.ariaLabel);
      target.click();
    } else {
      const key = pick(keys);
      done.push(key);
      document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    }
    await new Promise((resolve) => setTimeout(resolve, random(60) ? 0 : 300));
  }
  return document.querySelector("#failure[open]") ? done.slice(-15) : [];
};
