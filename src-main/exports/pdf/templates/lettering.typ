// A few centred words on a clear page that is just large enough for them.
#let look = json("input.json")
#set page(width: auto, height: auto, margin: (x: 2pt, y: look.size * 0.26pt), fill: none)
#set text(font: look.font, style: look.style, size: look.size * 1pt, fill: rgb(look.colour))
#set par(leading: 0.55em)
#context {
  let most = look.width * 1pt - 6pt
  // A word that cannot be broken is made to fit.
  let unbroken = look.words.matches(regex("[\\S&&[^\\p{Han}\\p{Hiragana}\\p{Katakana}\\p{Thai}]]+"))
  let widest = calc.max(most, ..unbroken.map(word => measure(word.text).width))
  let words = text(size: most / widest * 1em, look.words)
  block(width: calc.min(most, measure(words).width) + 1pt, align(center, words))
}
