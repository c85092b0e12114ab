#import "design.typ": *
#import "drawings.typ": *
#import "prose.typ": runs

#let gap = size.line * 0.7

#let words-of(note) = (text(style: "italic", runs(note.title)), ..note.lines.map(runs)).join(linebreak())

// A note among the text, where there is too little prose for it to stand beside.
#let in-text(marks, note, sticky) = block(breakable: false, sticky: sticky, width: 100%, spacing: 0pt, inset: (y: size.line * 0.22), marks + small({
  let room = size.card * 1.15
  let picture = if note.cards.len() > 0 { fan(note.cards, size.card * 0.56, room) } else if note.dice.len() == 0 {
    pad(right: size.card * 0.16, star(size.type * 0.8, gold))
  } else {
    dice(note.dice, room / 4.8)
  }
  set text(size: size.type * 0.92)
  grid(columns: (room, 1fr), gutter: size.type * 0.8, align: (right + horizon, start + horizon), picture, words-of(note))
}))

// The last `kept` of them share a page.
#let stretch(notes, kept: 1) = block(
  spacing: size.line * 0.8,
  width: 100%,
  notes.rev().enumerate().map(((back, (marks, note))) => in-text(marks, note, 0 < back and back < kept)).rev().join(),
)

// The note's picture and its height, at a `scale` of its full size.
#let picture-of(note, scale) = {
  let below = size.note-type * 0.5
  if scale == 0 or note.cards.len() + note.dice.len() == 0 { return (none, 0pt) }
  if note.cards.len() > 0 {
    return (fan(note.cards, size.card * scale, size.note), size.card * scale * card-shape + below)
  }
  let side = size.card * 0.33 * calc.max(scale, 0.8)
  let across = calc.floor(size.note / (side * 1.22))
  let rows = note.dice.chunks(across).map(row => stack(dir: ltr, spacing: side * 0.22, ..row.map(face => die(face, side))))
  (stack(spacing: side * 0.22, ..rows), side * 1.22 * rows.len() + below * 0.6)
}

// Anchors are in the order of their numbers, so a page's are found by halving.
#let anchor(number) = query(label("note" + str(number))).map(found => found.location().position()).at(0, default: none)

#let anchored-on(page, wrapped) = {
  let notes = wrapped.value
  let (low, high) = (0, notes.len())
  while low < high {
    let middle = calc.quo(low + high, 2)
    let at = anchor(notes.at(middle).number)
    // On Typst's first pass nothing has a place yet.
    if at == none { return () }
    if at.page < page { low = middle + 1 } else { high = middle }
  }
  let found = ()
  while low < notes.len() {
    let at = anchor(notes.at(low).number)
    if at.page != page { break }
    found.push((note: notes.at(low), y: at.y))
    low += 1
  }
  found
}

// Sets a page's notes, each as near to its paragraph as the others allow. On a crowded page the pictures shrink,
// and then go. A note that still has no room is reported, and `pdf.ts` sets the book again with it in the text.
#let margin(page, notes, opens) = {
  let verso = calc.even(page)
  let side = if verso { right } else { left }
  let x = if verso { size.width - size.inner - size.text - size.gap - size.note } else {
    size.inner + size.text + size.gap
  }
  let items = anchored-on(page, notes).map(((note, y)) => {
    let words = block(width: size.note, {
      set align(side)
      set text(size: size.note-type, fill: soft, hyphenate: false)
      set par(leading: size.note-type * 0.18, justify: false, first-line-indent: 0pt)
      words-of(note)
    })
    (note: note, y: y, words: words, depth: measure(words).height, scale: 1)
  })
  let height(item) = item.depth + picture-of(item.note, item.scale).last()
  let over(items, room: size.depth) = items.map(item => height(item) + gap).sum(default: 0pt) - gap > room
  // Pictures shrink sooner than notes climb past a chapter's title.
  let below-title = size.depth - if opens { size.line * 7 } else { 0pt }
  for scale in (0.8, 0.6) {
    if over(items, room: below-title) { items = items.map(item => item + (scale: scale)) }
  }
  for index in range(items.len()).rev() {
    if not over(items) { break }
    items.at(index).scale = 0
  }
  while over(items) { [#metadata(items.pop().note.number)<crowded>] }

  let free = size.top
  for (index, item) in items.enumerate() {
    items.at(index).y = calc.max(item.y, free)
    free = items.at(index).y + height(item) + gap
  }
  free = size.top + size.depth
  for item in items.rev() {
    let (picture, lead) = picture-of(item.note, item.scale)
    let y = calc.min(item.y, free - height(item))
    free = y - gap
    if picture != none { place(top + left, dx: x, dy: y, block(width: size.note, align(side, picture))) }
    place(top + left, dx: x, dy: y + lead, item.words)
  }
}
