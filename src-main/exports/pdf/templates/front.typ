#import "design.typ": *
#import "drawings.typ": *
#import "covers.typ": front, title-scale

// These pages have no margin notes, so they are centred on the paper, a little away from the binding.
#let plain-page = page.with(margin: (inside: size.inner + size.type, outside: size.inner, y: size.top))

#let title-page(it) = plain-page(ragged(align(flush, {
  v(2fr)
  balanced(display(it.title, title-scale(it.title, 2.6)))
  block(above: size.line * 1.2, text(size: 1.2em, fill: soft, emph(it.subtitle)))
  if it.volume != "" { block(above: size.line * 1.2, eyebrow(it.volume)) }
  v(1.2fr)
  wheel(size.card * 3, gold, spokes: true, star(size.card * 0.8, accent))
  v(1.2fr)
  block(eyebrow(it.author, fill: ink, scale: 1.05))
  v(2fr)
  text(fill: soft, size: 0.9em, it.dates)
})))

#let colophon(it) = small(align(flush, text(fill: soft, it.colophon.map(par).join())))

#let contents(entries) = plain-page(ragged({
  v(size.line * 2)
  block(width: 100%, below: size.line * 2, align(flush, display("Contents", 1.7)))
  show: pad.with(x: if look.centred { size.type * 1.5 } else { 0pt })
  // Chapters stand closer, where that keeps a few lines from running on to another page.
  let scenes = entries.filter(entry => entry.under).len()
  let spare = size.height - size.top * 2 - size.line * (6.5 + scenes * 0.3) - size.type * entries.len()
  let fitting = spare / size.line / (entries.len() - scenes)
  let apart = if fitting < 0.3 { 0.6 } else { calc.min(fitting, 0.85) }
  for entry in entries {
    let target = label(entry.anchor)
    let number = context query(target).map(found => str(found.location().page())).join()
    let line = grid(
      columns: (size.type * 2.2, 1fr, size.type * 2.4),
      align: (start, start, end + bottom),
      text(fill: if entry.under { soft } else { accent }, entry.number),
      if entry.under { emph(entry.name) } else { text(tracking: 0.03em, smallcaps(entry.name)) },
      number,
    )
    block(above: size.line * if entry.under { 0.3 } else { apart }, below: 0pt, link(target, line))
  }
}))

// No page is left blank. A book's title is always on a right-hand page.
#let front-matter(it) = {
  let credits = plain-page(align(bottom, colophon(it)))
  if it.covered { page(margin: 0pt, front(it)) + credits }
  title-page(it)
  if it.leaves and not it.covered { credits }
  if it.dedication != "" {
    plain-page(ragged(v(1fr) + pad(x: size.type * 3, align(flush, emph(it.dedication))) + v(2.4fr)))
  }
  if it.contents.len() > 0 { contents(it.contents) }
}
