#import "design.typ": *
#import "drawings.typ": *
#import "prose.typ": caption, mark, prose

#let cast(people) = for it in people {
  let words = ragged({
    mark(it.anchor)
    block(below: size.line * 0.3, sticky: true, text(size: 1.12em, tracking: 0.03em, smallcaps(it.name)))
    if it.facts != "" { block(spacing: size.line * 0.3, sticky: it.notes.len() > 0, small(text(fill: soft, emph(it.facts)))) }
    small(it.notes.map(prose).join())
  })
  let room = size.card * 1.35
  let picture = if it.picture == none { box(width: room, align(center, star(size.type, gold))) } else if it.picture.card {
    card(it.picture, size.card)
  } else { box(stroke: 0.5pt + ink, fitted(it.picture, room, room * 1.5)) }
  block(spacing: size.line * 1.1, breakable: it.long, grid(
    columns: (room, 1fr),
    gutter: size.type,
    align: (center, start),
    picture,
    words,
  ))
}

// A map or the web, as large as fits in `room` by `depth`.
#let plate(it, room, depth) = block(breakable: false, width: 100%, spacing: size.line * 1.2, {
  let unit = calc.min(room / it.width, depth / it.height, 0.75pt)
  let (width, height) = (it.width * unit, it.height * unit)
  let edge = if it.caption != "" { 0.6pt + ink }
  align(center, box(width: width, height: height, fill: rgb(it.paper), stroke: edge, {
    set place(top + left)
    for layer in it.layers { place(image(layer.file, alt: layer.alt, width: width, height: height, fit: "stretch")) }
    for each in it.cards {
      let (across, down) = (each.width * unit, each.height * unit)
      let face = if each.picture == none { align(center + horizon, star(across * 0.5, gold)) } else {
        image(each.picture.file, width: across, height: down)
      }
      place(dx: each.x * unit, dy: each.y * unit, {
        box(width: across, height: down, fill: white, stroke: 0.5pt + ink, radius: 2pt, clip: true, face)
      })
    }
    for each in it.labels {
      let points = each.size * unit
      let words = text(size: points, if each.italic { emph(each.text) } else { each.text })
      place(dx: each.x * unit - room / 2, dy: each.y * unit - points * 0.75, box(width: room, ragged(align(center, {
        box(fill: rgb(it.paper), outset: (x: points * 0.15), radius: points * 0.3, words)
      }))))
    }
  }))
  if it.caption != "" { block(above: size.line * 0.6, width: 100%, caption(emph(it.caption))) }
})

// A wide map would leave half of its page empty, so two share one. Of an odd number, the first stands under the heading.
#let plates(all, room) = {
  let at = 0
  while at < all.len() {
    let wide = all.slice(at).position(it => it.width <= it.height)
    let wide = if wide == none { all.len() - at } else { wide }
    let count = if wide < 2 or (at == 0 and calc.odd(wide)) { 1 } else { 2 }
    let depth = (size.depth - size.line * if at == 0 { 6 } else { 0 }) / count - size.line * 3
    for it in all.slice(at, count: count) { plate(it, room, depth) }
    at += count
  }
}

// "3–5, 9"
#let pages-of(anchor) = {
  let spans = ()
  for found in query(label(anchor)) {
    let page = found.location().page()
    if spans.len() > 0 and page <= spans.last().to + 1 { spans.last().to = page } else {
      spans.push((from: page, to: page))
    }
  }
  spans
    .map(((from, to)) => link((page: from, x: 0pt, y: 0pt), str(from) + if to > from { "–" + str(to) }))
    .join(", ")
}

#let index(groups) = small(for group in groups {
  block(above: size.line, below: size.line * 0.35, sticky: true, eyebrow(group.heading, scale: 0.8))
  for it in group.entries {
    par(hanging-indent: 1em, {
      it.name
      if it.facts != "" { " " + text(fill: soft, emph(it.facts)) }
      if it.see == none {
        let anchor = it.anchor
        h(0.5em) + context pages-of(anchor)
      } else { ", " + emph("see") + " " + it.see }
    })
    if it.notes.len() > 0 {
      block(above: size.line * 0.2, below: size.line * 0.4, inset: (left: 1em), it.notes.map(prose).join())
    }
  }
})
