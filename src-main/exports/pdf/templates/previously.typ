#import "design.typ": *
#import "drawings.typ": ornament
#import "covers.typ": title-scale

#let it = json("input.json")
#show: basics
#set page(margin: size.inner, foreground: context [#metadata(here().page())<folio>])

#align(center, {
  block(eyebrow("Previously, in", scale: 0.8))
  block(above: size.line * 0.8, display(it.campaign, title-scale(it.campaign, 2.3)))
  block(above: size.line * 0.7, text(fill: soft, emph(it.heading)))
  block(above: size.line * 0.8, ornament())
})

#let told(part) = {
  show heading: it => block(above: size.line * 1.3, below: size.line * 0.5, sticky: true, {
    text(weight: "regular", eyebrow(it.body, scale: 0.78))
  })
  heading(part.heading)
  set par(spacing: size.line * 0.5)
  for line in part.lines { text(dir: if line.rtl { rtl } else { ltr }, par(strong(line.lead) + line.rest)) }
}

#let whole = if it.paired { calc.min(1, it.parts.len()) } else { it.parts.len() }
#for part in it.parts.slice(0, whole) { told(part) }
#for pair in it.parts.slice(whole).chunks(2) {
  block(above: size.line * 1.3, grid(columns: (1fr, 1fr), column-gutter: size.line * 1.5, ..pair.map(told)))
}
