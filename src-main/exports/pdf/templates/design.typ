// The measures and colours that every template shares. `setup.ts` gives them in points.
#let setup = json("setup.json")
#let size = setup.page.pairs().map(((name, points)) => (name, points * 1pt)).to-dict()
#let look = setup.look
#let (ink, soft, accent, gold, cloth, foil) = ("ink", "soft", "accent", "gold", "cloth", "foil").map(name => rgb(
  look.at(name),
))
#let (ink, soft, accent, gold) = (ink, soft, accent, gold).map(colour => if look.grey { luma(colour) } else { colour })

#let body-font = "EB Garamond"
// Cinzel has only Latin letters.
#let capitals-font = ("Cinzel", body-font)
#let flush = if look.centred { center } else { start }
#let hairline = 0.4pt + gold

// Lines stand `line` apart whatever is in them, and so do paragraphs.
#let sized(points, line, body) = {
  set text(size: points)
  set par(leading: line - points, spacing: line - points)
  body
}

#let ragged(body) = {
  set par(justify: false, first-line-indent: 0pt)
  set text(hyphenate: false)
  body
}

#let small(body) = ragged(sized(size.type * 0.86, size.line * 0.82, body))

#let eyebrow(words, fill: accent, scale: 0.68) = text(
  font: capitals-font,
  size: size.type * scale,
  tracking: 0.16em,
  fill: fill,
  upper(words),
)

#let display(words, scale) = ragged({
  set par(leading: 0.28em, linebreaks: "optimized")
  set text(size: size.type * scale, weight: "regular")
  if look.italic { text(style: "italic", size: 1.15em, words) } else if look.grey {
    text(tracking: 0.04em, smallcaps(words))
  } else { text(font: capitals-font, words) }
})

// As narrow as it can be without taking another line, so that a title's lines are about equally long.
#let balanced(body) = layout(room => {
  let depth(width) = measure(body, width: width).height
  let (narrow, wide) = (room.width * 0.5, room.width)
  for _ in range(5) {
    let width = (narrow + wide) / 2
    if depth(width) > depth(room.width) { narrow = width } else { wide = width }
  }
  block(width: if depth(room.width) > depth(room.width * 9) { wide } else { room.width }, body)
})

#let basics(body) = {
  set document(title: setup.title, author: if setup.author == "" { () } else { setup.author })
  // With no fill, since an SVG of several pages would paint every page's over the first.
  set page(width: size.width, height: size.height, fill: none)
  set text(
    font: body-font,
    fill: ink,
    lang: "en",
    region: "gb",
    top-edge: 0.75em,
    bottom-edge: -0.25em,
  )
  show: sized.with(size.type, size.line)
  body
}
