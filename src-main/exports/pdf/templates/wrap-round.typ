#import "design.typ": *
#import "covers.typ": wrap-round

#let it = json("input.json")
#show: basics
#wrap-round(it.front, it.spine * 1pt, it.bleed * 1pt, it.lettered)
