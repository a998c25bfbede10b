// The table changes under a finger that is already on its way. So within `.guarded`, a control that has just
// appeared, changed, moved or been pressed ignores taps for a moment. Keys are not ignored: focus does not slip.

const CONTROLS = ".guarded :is(button:not(.harmless), .option input)";
const MOMENT = 500;
const NUDGE = 12;
const timers = new WeakMap();

function survey() {
  const describe = (control) => {
    const { x, y } = control.getBoundingClientRect();
    return [control, { x, y, label: (control.closest("label") ?? control).textContent }];
  };
  return new Map([...document.querySelectorAll(CONTROLS)].map(describe));
}

function hold(control) {
  control.setAttribute("aria-disabled", "true");
  clearTimeout(timers.get(control));
  timers.set(control, setTimeout(() => control.removeAttribute("aria-disabled"), MOMENT));
}

export function guardTaps(draw) {
  const before = survey();
  draw();
  for (const [control, now] of survey()) {
    const was = before.get(control);
    if (was?.label !== now.label || Math.hypot(was.x - now.x, was.y - now.y) > NUDGE) hold(control);
  }
}

function onClick(event) {
  const control = event.detail > 0 && event.target.closest(CONTROLS);
  if (!control) return;
  if (control.hasAttribute("aria-disabled")) {
    event.preventDefault();
    event.stopPropagation();
  } else if (control.tagName === "BUTTON") hold(control);
}

addEventListener("click", onClick, { capture: true });
