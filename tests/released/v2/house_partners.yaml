extends: bigtwo_classic
teams: [[0, 2], [1, 3]]
examples:
  - {deal: 3d/4s 5s/6s/7s, actions: [play 3d], expect: {winners: [0, 2]}}
