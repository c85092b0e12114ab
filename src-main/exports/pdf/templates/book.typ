#import "design.typ": *
#import "drawings.typ": ornament
#import "prose.typ": mark, prose
#import "notes.typ": margin, stretch
#import "results.typ": result, spread
#import "sheets.typ": sheets
#import "front.typ": front-matter
#import "covers.typ": title-scale
#import "back.typ": cast, index, plates

#let book = json("input.json")
#let outer = size.width - size.inner - size.text
// The text and the notes together, which the pages without notes fill.
#let full = size.text + size.gap + size.note

#show: basics
#set page(margin: (inside: size.inner, outside: outer, top: size.top, bottom: size.height - size.top - size.depth))
#set par(justify: true, first-line-indent: size.type * 1.25)
#set text(costs: (hyphenation: 140%, runt: 400%))
#show heading: it => it.body

#let running-title = if book.front != none { book.front.title }

#let shortened(name) = {
  let letters = name.clusters()
  if letters.len() > 48 { letters.slice(0, 46).join().trim() + "…" } else { name }
}

// The running head, the folio and the notes. A part's first page has no head.
// Typst hashes a function's arguments at every call, but content only once, so the notes come wrapped in `metadata`.
#let furniture(anchor, name, notes: metadata(())) = context {
  let page = here().page()
  [#metadata(page)<folio>]
  let (side, inward) = if calc.even(page) { (left, 1) } else { (right, -1) }
  let dx = inward * (size.width - size.inner - full)
  let opens = query(label(anchor)).all(found => found.location().page() >= page)
  if not opens {
    let head = shortened(if calc.even(page) and running-title != none { running-title } else { name })
    place(top + side, dx: dx, dy: size.top - size.line * 2, if look.italic {
      text(size: 0.85em, fill: soft, emph(head))
    } else { eyebrow(head, fill: soft, scale: 0.6) })
  }
  place(top + side, dx: dx, dy: size.top + size.depth + size.line * 1.5, text(size: 0.88em, fill: soft, str(page)))
  margin(page, notes, opens)
}

// With no `sink` it leaves all the room that it can.
#let opening(it, sink) = block(width: 100%, sticky: true, inset: (top: sink), below: calc.min(sink, size.line * 2), align(flush, ragged({
  mark(it.anchor)
  if it.label != "" { block(below: size.line * 0.9, eyebrow(it.label)) }
  show heading: shown => balanced(display(it.title, title-scale(it.title, 1.85)))
  heading(it.bookmark)
  if look.italic and sink > 0pt { block(above: size.line, line(length: size.type * 4, stroke: 1.2pt + gold)) }
  if look.grey and sink > 0pt { block(above: size.line, ornament(fill: ink)) }
})))

#let scene(it) = block(width: 100%, sticky: true, breakable: false, above: size.line * 1.4, below: size.line * 1.1, {
  set align(flush)
  show: ragged
  mark(it.anchor)
  if it.label != "" { block(below: size.line * 0.35, eyebrow(it.label, scale: 0.6)) }
  if it.title == "" { ornament() } else {
    show heading: shown => block(text(size: size.type * 1.08, weight: "regular", if look.italic {
      // Larger, but in no more room.
      text(size: 1.12em, top-edge: 0.67em, bottom-edge: -0.22em, fill: accent, emph(shown.body))
    } else { text(tracking: 0.06em, smallcaps(shown.body)) }))
    heading(level: 2, it.title)
  }
  if it.standfirst != "" { block(above: size.line * 0.4, small(text(fill: soft, emph(it.standfirst)))) }
})

#let marks(it) = it.at("marks", default: ()).map(mark).join()

#let piece(it, last: false) = {
  if it.kind == "scene" { scene(it) } else if it.kind == "stretch" {
    stretch(it.notes.map(note => (marks(note), note)), kept: if last { 3 } else { 1 })
  } else {
    marks(it)
    if it.kind == "spread" { spread(it) } else if it.kind == "result" { result(it) } else { prose(it) }
  }
}

// The last few lines of a chapter stay together, so that one or two never have a page to themselves.
#let story(pieces, closing) = {
  let count = pieces.len() - closing
  for (index, it) in pieces.slice(0, count).enumerate() { piece(it, last: index == pieces.len() - 1) }
  if closing > 0 {
    block(breakable: false, width: 100%, {
      {
        set par(first-line-indent: (amount: size.type * 1.25, all: pieces.at(count - 1).kind == "paragraph"))
        piece(pieces.at(count))
      }
      pieces.slice(count + 1).map(piece).join()
    })
  }
}

#if book.front != none { front-matter(book.front) }

#for chapter in book.chapters {
  page(foreground: furniture(chapter.anchor, chapter.title, notes: metadata(chapter.notes)), {
    opening(chapter, size.line * if size.note > 0pt { 5 } else { 2 })
    story(chapter.pieces, chapter.closing)
  })
}

#let part(anchor, title, columns: 1, body) = page(
  margin: (outside: size.width - size.inner - full),
  columns: columns,
  foreground: furniture(anchor, title),
  {
    let head = opening((anchor: anchor, label: "", title: title, bookmark: title), if anchor == "sheets" { 0pt } else { size.line * 2 })
    if columns == 1 { head } else { place(top, float: true, scope: "parent", clearance: size.line * 2, head) }
    body
  },
)

#for it in book.parts {
  part(it.anchor, it.title, columns: if it.kind == "index" and it.long { 2 } else { 1 }, if it.kind == "cast" {
    cast(it.people)
  } else if it.kind == "plates" { plates(it.plates, full) } else if it.kind == "sheets" { sheets(it.sheets, full) } else { pad(x: if it.long or not look.centred { 0pt } else { size.gap + size.note } * 0.6, index(it.groups)) })
}

// Loose sheets are handed round, so a page that one runs on to says whose it is.
#for group in book.loose {
  let owner = group.first()
  page(foreground: furniture(owner.anchor, if owner.player { owner.name } else { "" }), {
    sheets(group, full)
    if owner.player {
      block(height: 1fr, width: 100%, above: 0pt, layout(room => for at in range(int(room.height / 22pt)) {
        place(dy: 22pt * (at + 1), line(length: 100%, stroke: 0.3pt + gold))
      }))
    }
  })
}
