#import "design.typ": *
#import "drawings.typ": *
#import "prose.typ": mark

#let score(it) = {
  set align(center)
  set block(spacing: 0.35em)
  block(eyebrow(it.label, scale: 0.58))
  block(height: 1.5em, text(size: 1.6em, it.value))
  if it.card != none { block(card(it.card, size.card * 0.62)) }
  if it.track != none {
    let boxes = range(it.track.of).map(index => box(
      width: 0.55em,
      height: 0.55em,
      radius: 0.1em,
      stroke: 0.4pt + soft,
      fill: if index < it.track.filled { gold },
    ))
    block(boxes.join(h(0.2em, weak: true) + sym.zws))
  }
  if it.detail != "" { block(text(size: 0.85em, fill: soft, it.detail)) }
}

#let section(it) = {
  block(above: 1em, below: 0.45em, sticky: true, width: 100%, stroke: (bottom: hairline), inset: (bottom: 0.2em), {
    eyebrow(it.heading, scale: 0.58)
  })
  for row in it.rows {
    block(spacing: 0.28em, breakable: row.detail.len() > 400, {
      row.name
      if row.value != "" { " " + h(1fr) + strong(row.value) }
      if row.detail != "" { linebreak() + text(size: 0.9em, fill: soft, emph(row.detail)) }
    })
  }
}

#let whole-sheet(it) = ragged({
  let points = size.type * if it.long { 0.76 } else { 0.88 }
  show: sized.with(points, points * 1.16)
  mark(it.anchor)
  let name = {
    show heading: it => block(below: 0.5em, display(it.body, 1.5))
    heading(level: 2, it.name)
    text(fill: soft, emph(it.about))
  }
  block(sticky: true, below: 0.8em, if it.portrait == none { name } else {
    grid(columns: 2, gutter: 1em, align: horizon, fitted(it.portrait, size.card * 1.3, size.card * 1.3), name)
  })
  if it.scores.len() > 0 {
    block(stroke: (y: hairline), inset: (y: 0.6em), spacing: 0.6em, breakable: false, grid(
      columns: (1fr,) * calc.min(it.scores.len(), 6),
      gutter: 0.8em,
      ..it.scores.map(score),
    ))
  }
  grid(columns: (1fr, 1fr), gutter: 1.6em, ..it.columns.map(sections => sections.map(section).join()))
  for note in it.notes { block(spacing: 0.7em, eyebrow(note.label, scale: 0.58) + h(0.6em) + note.text) }
})

// One that fits on a page is not split, unless it is the first and has a heading to follow.
#let sheets(all, width) = for (index, it) in all.enumerate() {
  context block(
    width: 100%,
    above: if index == 0 { size.line } else { size.line * 1.8 },
    breakable: index == 0 or measure(whole-sheet(it), width: width).height > size.depth,
    whole-sheet(it),
  )
}
