#import "design.typ": *
#import "drawings.typ": *

// Strings from the JSON are only ever shown. Nothing here evaluates one.

#let mark(name) = [#metadata(none)#label(name)]

#let run(piece) = {
  if type(piece) == str { return piece }
  let words = piece.text
  for style in piece.styles {
    words = if style == "bold" { strong(words) } else if style == "italic" { emph(words) } else if style == "strike" {
      strike(words)
    } else if style == "soft" { text(fill: soft, words) } else if style == "whole" {
      text(hyphenate: false, words)
    } else {
      let verdict = text(fill: accent, weight: "bold", features: ("smcp",), words)
      // Its words go to the next line together.
      if " " in piece.text { box(verdict) } else { verdict }
    }
  }
  words
}

#let runs(pieces) = pieces.map(run).join()

#let paragraph(it) = if it.at("rtl", default: false) { text(dir: rtl, par(runs(it.runs))) } else { par(runs(it.runs)) }

#let caption(body) = small(align(center, text(fill: soft, body)))

// Typst cannot flow text round a shape, so the words that fit beside the capital are found by measuring.
#let with-initial(it) = context {
  let is-short = measure(par(runs(it.runs)), width: size.text - size.line * 2).height <= size.line * 2
  let lines = if is-short { 2 } else { look.initial }
  let rise = size.line * (lines - 1) + size.type * 0.65
  let (font, capital) = if look.italic or look.grey { (body-font, 0.65) } else { (capitals-font, 0.7) }
  let letter = text(
    font: font,
    size: rise / capital,
    fill: accent,
    top-edge: rise,
    bottom-edge: "baseline",
    it.initial.letter,
  )
  let quote = text(fill: accent, size: 1.4em, it.initial.before)
  let before = measure(quote).width
  let indent = before + measure(letter).width + size.type * 0.3
  let words = it.initial.words
  let beside(count, ending) = block(width: size.text - indent, {
    set par(first-line-indent: 0pt)
    // A word that is broken here could not be carried on below.
    set text(hyphenate: false)
    let pieces = words.slice(0, count).flatten()
    if pieces.last() == " " { pieces = pieces.slice(0, -1) }
    par(runs(pieces) + ending)
  })
  let (fits, over) = (1, calc.min(words.len(), 80) + 1)
  while over - fits > 1 {
    let count = calc.quo(fits + over, 2)
    if measure(beside(count, none)).height <= size.line * lines { fits = count } else { over = count }
  }
  let more = fits < words.len()
  block(breakable: false, above: size.line - size.type, below: if more { size.line - size.type } else { 0pt }, height: size.line * (lines - 1) + size.type, width: 100%, {
    place(top + left, quote)
    place(top + left, dx: before, dy: size.type * 0.1, letter)
    pad(left: indent, beside(fits, if more { linebreak(justify: true) }))
  })
  // The next paragraph is indented only if it follows one.
  if more { par(runs(words.slice(fits).flatten())) } else { par(first-line-indent: 0pt, []) }
}

#let prose(it) = {
  let all(blocks) = blocks.map(prose).join()
  let apart = block.with(spacing: size.line * 0.75, width: 100%)
  if it.kind == "paragraph" {
    if "initial" in it { with-initial(it) } else { paragraph(it) }
  } else if it.kind == "heading" {
    apart(above: size.line * 1.25, below: size.line * 0.5, sticky: true, ragged(if it.level == 1 {
      text(tracking: 0.04em, size: 1.08em, smallcaps(runs(it.runs)))
    } else { emph(runs(it.runs)) }))
  } else if it.kind == "quote" {
    apart(inset: (x: size.type * if it.deep { 0.3 } else { 1.6 }), text(size: size.type * 0.95, all(it.blocks)))
  } else if it.kind == "list" {
    let items = it.items.map(all)
    show: ragged
    block(spacing: size.line * if it.nested { 0.25 } else { 0.6 }, if it.start == none {
      list(indent: 0.3em, marker: text(fill: accent, "•"), ..items)
    } else {
      enum(numbering: count => str(count + it.start - 1) + ".", ..items)
    })
  } else if it.kind == "picture" {
    apart(breakable: false, spacing: size.line, {
      align(center, layout(room => fitted(it.picture, room.width, size.depth * 0.48)))
      if it.caption != "" { block(above: size.line * 0.5, width: 100%, caption(emph(it.caption))) }
    })
  } else if it.kind == "divider" {
    apart(spacing: size.line, sticky: true, align(center, text(fill: accent, tracking: 0.6em, "* * *")))
  } else if it.kind == "table" {
    let cells = it.rows.map(row => row.map(all))
    let head = if it.header { (table.header(..cells.remove(0).map(smallcaps)),) } else { () }
    apart(small({
      set text(hyphenate: true, size: calc.min(1, 7 / it.rows.first().len()) * 1em)
      table(
        columns: it.shares.map(share => share * 1fr),
        inset: (x: 0.3em, y: 0.35em),
        stroke: (x: none, y: hairline),
        ..head,
        ..cells.flatten(),
      )
    }))
  }
}
