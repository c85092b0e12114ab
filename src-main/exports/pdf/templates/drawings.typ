#import "design.typ": *

#let card-shape = 527 / 300

#let card(picture, width) = box(
  radius: width * 0.05,
  clip: true,
  stroke: 0.5pt + ink,
  image(picture.file, alt: picture.alt, width: width, height: width * card-shape),
)

// Side by side, and overlapping where they would need more than `room`.
#let fan(cards, width, room) = {
  let step = calc.min(width * 1.08, (room - width) / calc.max(cards.len() - 1, 1))
  box(width: width + step * (cards.len() - 1), height: width * card-shape, {
    for (index, each) in cards.enumerate() { place(top + left, dx: step * index, card(each, width)) }
  })
}

#let pips = ((4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))

// One that was set aside is an outline, struck through.
#let die(face, side) = {
  let colour = rgb(face.colour)
  let hollow = face.aside or face.hollow
  let (body, mark) = if hollow { (none, colour) } else { (colour, white) }
  box(width: side, height: side, {
    set place(top + left)
    if face.pips {
      place(rect(width: side, height: side, radius: side * 0.2, fill: body, stroke: 0.5pt + colour))
      for at in pips.at(face.value - 1) {
        let (x, y) = (calc.rem(at, 3), calc.quo(at, 3)).map(step => side * (0.17 + 0.24 * step))
        place(dx: x, dy: y, circle(radius: side * 0.09, fill: mark))
      }
    } else {
      place(polygon(fill: body, stroke: 0.5pt + colour, (side / 2, 0pt), (side, side), (0pt, side)))
      place(bottom + center, text(size: side * 0.62, fill: mark, str(face.value)))
    }
    if face.aside { place(line(end: (side, side), stroke: 0.5pt + colour)) }
  })
}

#let dice(faces, side) = {
  set par(leading: side * 0.22, justify: false, first-line-indent: 0pt)
  faces.map(face => die(face, side)).join(h(side * 0.22, weak: true) + sym.zws)
}

#let star(width, fill) = polygon(fill: fill, ..range(8).map(point => {
  let reach = width * if calc.even(point) { 0.5 } else { 0.15 }
  (width / 2 + reach * calc.sin(point * 45deg), width / 2 + reach * calc.cos(point * 45deg))
}))

#let ornament(fill: gold) = {
  let rule = line(length: size.type * 2.2, stroke: 0.4pt + fill)
  box(grid(columns: 3, gutter: 5pt, align: horizon, rule, star(size.type * 0.75, fill), rule))
}

// The rim of the wheel, with `body` in the middle.
#let wheel(width, colour, spokes: false, body) = box(width: width, height: width, {
  let ring(scale, stroke) = place(center + horizon, circle(radius: width * scale / 2, stroke: stroke))
  ring(1, (paint: colour, thickness: 0.9pt, cap: "round", dash: (0pt, 2.4pt)))
  ring(0.96, 0.6pt + colour)
  if spokes {
    // Ink would close over a thinner line that is light on a dark cover.
    ring(0.88, 0.5pt + colour)
    for step in range(72) {
      let at(reach) = (calc.sin, calc.cos).map(part => width * (0.5 + reach * part(step * 5deg)))
      let from = if calc.rem(step, 6) == 0 { 0.2 } else if calc.even(step) { 0.4 } else { 0.44 }
      place(top + left, line(start: at(from), end: at(0.48), stroke: 0.5pt + colour))
    }
  }
  place(center + horizon, body)
})

// `points` has the cards at the top, the right, the foot and the left.
#let compass(points) = {
  let width = size.card * 0.92
  let tall = width * card-shape
  let places = ((0pt, -tall * 0.58), (width * 1.36, 0pt), (0pt, tall * 0.58), (-width * 1.36, 0pt))
  wheel(width * 4.6, gold, box(width: width, height: tall, {
    for (cards, (dx, dy)) in points.zip(places) {
      place(center + horizon, dx: dx, dy: dy, fan(cards, width, width * 1.3))
    }
  }))
}

// Never enlarged past a hundred dots to the inch, and never larger than its room.
#let fitted(picture, width, height) = {
  let across = calc.min(width, height / picture.shape, picture.width * 0.72pt)
  image(picture.file, alt: picture.alt, width: across, height: across * picture.shape)
}
