#import "design.typ": *
#import "drawings.typ": *
#import "prose.typ": caption, runs

#let rows-of(cards, width, across) = stack(
  spacing: width * 0.1,
  ..cards.chunks(across).map(row => fan(row, width, size.text)),
)

#let laid-out(it) = {
  if it.points != none { block(spacing: size.line * 0.5, compass(it.points)) }
  if it.cards.len() > 0 { block(spacing: size.line * 0.5, rows-of(it.cards, size.card * 0.92, 7)) }
}

#let figure-of(it) = block(breakable: it.long, width: 100%, spacing: size.line, {
  align(center, laid-out(it))
  caption({
    emph(runs(it.title))
    set text(size: size.note-type)
    set par(leading: size.note-type * 0.25)
    block(above: size.line * 0.3, inset: (x: size.type), it.lines.map(runs).join(linebreak()))
  })
})

// One that floats goes to the top or the foot of a page, and the story runs on where it would have left a gap.
#let spread(it) = if it.floats { place(auto, float: true, clearance: size.line * 1.2, figure-of(it)) } else {
  figure-of(it)
}

// A result with all its working, for the details that show that.
#let result(it) = {
  let words = {
    block(spacing: size.line * 0.25, sticky: true, strong(runs(it.title)))
    for faces in it.dice { block(spacing: size.line * 0.3, dice(faces, size.type * 1.15)) }
    for line in it.lines { par(runs(line)) }
  }
  let slight = it.cards.len() + it.dice.len() == 0 and it.points == none
  block(
    breakable: it.long,
    width: 100%,
    spacing: size.line * if slight { 0.6 } else { 0.85 },
    stroke: (left: 0.6pt + gold),
    inset: (left: size.type * 0.8, y: 1pt),
    small(if it.points != none or it.cards.len() > 2 {
      laid-out(it)
      words
    } else if it.cards.len() > 0 {
      grid(columns: (auto, 1fr), gutter: size.type * 0.8, fan(it.cards, size.card * 0.8, size.text), words)
    } else { words }),
  )
}
