# Frozen with the first release. Never edit this folder: users' games cannot be edited either.
format: 1
title: Old Harbour
players: [2, 3]
draft: no
values:
  hand: 2
  inks: {fish: "#1f5f8b", rope: "#8f5f0a"}
tables:
  quay:
    - {name: Gate, x: 0, y: 0, next: inn}
    - {name: Crane, x: 1, y: 0}
    - {name: Inn, x: 0, y: 1}
    - {name: Light, x: 1, y: 1}
  tides:
    rows: book.json
    sheet: Tides
    header: 2
    columns: {name: Tide}
    combine: {Tide: [Slack], rise: [0]}
    defaults: {rise: 1}
    derive: {fall: 0 - rise}
    fields: {rise: integer}
components:
  cards:
    kind: card
    title: Cargo
    size: mini
    stock: card
    template: card
    back: back
    rows: cards.yaml
    spares: yes
    note: Shuffle them well.
    derive: {resale: cost // 2}
    fields:
      name: {type: text, unique: yes}
      cost: {type: integer, min: 0, max: 8, multiple_of: 2, fixed: yes}
      kind: {one_of: inks, all_used: yes}
      beats: {refers_to: cards, many: yes, optional: yes}
      weight: {type: number}
      wet: {type: boolean}
      tint: {type: colour, optional: yes}
      marks: {type: list, optional: yes}
      more: {type: mapping, optional: yes}
    checks: {backs: {accept: each kind is a pile of its own}}
    export:
      art: {part: a bought deck}
      gamecrafter: {product: MiniDeck}
      mpc: {product: Small}
      drivethru: {product: Small}
      offset: skip
      cutter: {part: a bought deck}
      tts: {part: a bought deck}
  crew:
    rows: crew.csv
    header: 1
    back: none
    columns:
      name: Who
      count: Hands
      text: Does
      flavour: Says
      type: Watch
      cost: Wage
      picture: Face
      icon: Sign
      hide: [Secret]
    checks: {margin: off, small_text: off, overlap: no, contrast: off, resolution: off, bleed: off, same_face: off, colour_blind: off}
  samples:
    kind: tile
    size: [40, 40]
    template: samples
    rows: book.json
    sheet: Samples
    header: 1
    checks: {margin: off, contrast: off}
  coins:
    kind: token
    shape: round
    size: 0.75in
    template: plain
    combine: {rank: [1..2], metal: [{metal: tin}]}
    defaults: {name: "{{ rank }}", count: 2}
  reef: {kind: tile, shape: hex, size: 30, template: plain, count: 2}
  flag: {kind: token, outline: M0 0 H10 V7 L5 10 L0 7 Z, size: 30x36, template: plain}
  notes: {kind: money, shape: rounded, corner: 2, template: plain, export: {mpc: {part: paper money}, drivethru: {part: paper money}}}
  map: {kind: board, shape: rect, size: [10cm, 4in], template: plain, export: {offset: {folds: none}}}
  wind: {kind: spinner, size: 60, template: plain, arrow: back}
  pilot: {kind: standee, base: 12, template: plain}
  die: {kind: die, faces: [N, E, S, W], size: 40, template: plain, export: {gamecrafter: {part: a d4}, offset: {part: a d4}}}
  tuck: {kind: box, style: tuck, holds: [cards], template: back}
  chest: {kind: box, style: two-piece, size: [60, 60, 20], template: back, export: {offset: {size: [120, 120, 40]}}}
  book: {kind: booklet, size: mini, text: book.md, template: page, cover: plain, back: back}
  pin: {kind: part}
rules: rules.yaml
figures:
  Fish in hand: cards.chance(hand, fish)
  Roll: dice(1, 2)
print:
  paper: a4
  layout: duplex
  flip: long
  back_offset: [0.5, -1]
  margin: 6
  bleed: 1
  gap: 1
  stamp: v1
checks: {margin: on, small_text: yes, overlap: on, contrast: on, resolution: on, bleed: on, backs: on, same_face: on, colour_blind: on}
export:
  art: {bleed: 3, safe: 3, picture_dpi: 200, to: [svg, png], dpi: 150}
  gamecrafter:
    bleed: 0.125in
    safe: 3
    picture_dpi: 200
    most_pages: 32
    box_walls: 6
    products:
      Chart: {for: [board], size: [100, 4in], pixels: [1256, 1275], shape: rect, thickness: 2, folds: none, back: no, safe: 4}
  mpc:
    bleed: 3
    safe: 3
    picture_dpi: 200
    products: &small
      Small: {for: [card], size: [1.75in, 2.5in]}
  drivethru:
    <<: &press
      bleed: 3
      safe: 3
      picture_dpi: 200
      profile: press.icc
      condition: FOGRA39
      ink_limit: 260
      rich_black: [40, 0, 0, 100]
      overprint: no
      flatten_dpi: 300
    products: *small
  offset:
    <<: *press
    standard: x-4
    wrap: 18
    back_inset: 2
    thickness: 1.5
    clearance: 10
    punchboard: [110, 110]
    largest_flat: [250, 250]
    largest_board: [600, 900]
    die_gap: 5
    smallest_token: 10
    shortest_edge: 2
    pivot: 5
    cut_name: CutContour
    crease_name: Crease
    card_stock: 310 gsm linen
    paper_stock: 100 gsm paper
  cutter: {paper: letter, marks: no, mark_inset: 12, cut_color: black, score_color: green, line_width: 0.1}
  tts: {dpi: 150, max_pixels: 2048, table: Table_Square, table_size: [30in, 30in], base_url: "https://example.com/harbour/"}
