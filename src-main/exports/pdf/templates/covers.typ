#import "design.typ": *
#import "drawings.typ": *

// A long title is set smaller, so that it never reaches the picture.
#let title-scale(title, most) = most * calc.min(1, calc.sqrt(26 / calc.max(title.clusters().len(), 1)))

#let frame = {
  let ruled(inset, thickness) = place(center + horizon, rect(
    width: size.width - inset,
    height: size.height - inset,
    stroke: thickness + foil,
  ))
  ruled(64pt, 0.9pt)
  if look.centred { ruled(72pt, 0.5pt) }
}

#let front(it) = block(width: size.width, height: size.height, fill: cloth, ragged({
  set text(fill: foil)
  set align(center + horizon)
  frame
  let across = size.width * 0.68
  let picture = if it.cover == none { wheel(across, foil, spokes: true, star(across * 0.3, foil)) } else if it.cover.card {
    wheel(across, foil, spokes: true, box(fill: cloth, inset: 4pt, stroke: 0.5pt + foil, radius: 6pt, {
      card(it.cover, across * 0.4)
    }))
  } else { box(inset: 4pt, stroke: 0.5pt + foil, fitted(it.cover, across, size.height * 0.47)) }
  pad(x: 50pt, y: 52pt, grid(
    columns: 100%,
    rows: (2fr, auto, 1fr),
    {
      balanced(display(it.title, title-scale(it.title, 2.9)))
      block(above: size.line, text(size: calc.max(title-scale(it.subtitle, 1.25), 0.95) * 1em, emph(it.subtitle)))
    },
    picture,
    {
      block(eyebrow(it.author, fill: foil, scale: title-scale(it.author, 1.15)))
      if it.volume != "" { block(above: size.line * 0.7, emph(it.volume)) }
    },
  ))
}))

#let back(it) = block(width: size.width, height: size.height, ragged({
  set text(fill: foil)
  frame
  place(center + horizon, dy: -size.height * 0.08, block(width: size.width * 0.6, {
    wheel(size.width * 0.3, foil, spokes: true, star(size.width * 0.09, foil))
    block(above: size.line * 1.5, display(it.title, title-scale(it.title, 1.4)))
    block(above: size.line * 0.7, emph(it.subtitle))
  }))
}))

// The back, the spine and the front as one sheet, with bleed all round.
#let wrap-round(it, spine, bleed, lettered) = page(
  width: 2 * (size.width + bleed) + spine,
  height: size.height + 2 * bleed,
  margin: 0pt,
  fill: cloth,
  {
    place(dx: bleed, dy: bleed, back(it))
    place(dx: bleed + size.width + spine, dy: bleed, front(it))
    if lettered {
      // A fold can wander by a sixteenth of an inch either way.
      set text(fill: foil, font: capitals-font, size: calc.min(spine - 9pt, 15pt))
      let words = (it.title, it.volume, it.author).filter(part => part != "").join(h(2.5em))
      place(center + horizon, context {
        let shrink = calc.min(1, size.height * 0.82 / measure(words).width)
        rotate(90deg, reflow: true, box(width: size.height, text(size: shrink * 1em, words)))
      })
    }
  },
)
