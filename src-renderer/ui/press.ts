// The focus moves when the mouse button goes down, and the click comes when it goes up. Whatever shifts the page
// on losing the focus must wait for that, or the click falls on something else.
let pressed: Node | null = null;
const waiting: (() => void)[] = [];

function release(): void {
  pressed = null;
  // The click follows in the same task.
  for (const resume of waiting.splice(0)) setTimeout(resume);
}

function press({ button, target }: PointerEvent): void {
  release();
  if (button === 0 && target instanceof Node) pressed = target;
}

addEventListener('pointerdown', press, true);
// A native menu can keep the button's release to itself, so a key counts too.
for (const type of ['pointerup', 'pointercancel', 'keydown']) addEventListener(type, release, true);

/** Settles after the click, if one is under way inside `area`, and otherwise at once. */
export async function clickWithin(area: Element | null | undefined): Promise<void> {
  if (area?.contains(pressed)) await new Promise<void>((resume) => waiting.push(resume));
}
