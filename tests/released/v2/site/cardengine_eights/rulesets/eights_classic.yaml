name: {en: Crazy Eights, zh: 疯狂八}
game: crazy_eights
requires: [cardengine-eights]
examples:
  - name: An 8 names the suit
    deal: 8s 3c/4s 5h/6d/9d
    actions: [play 8s hearts]
    refused: [play 4s]
  - name: The first out collects what is left
    deal: 9c/8h 2d/Kd/9d
    actions: [play 9c]
    expect: {scores: [62, -52, -10]}
