# What an editor shows beside each key.
game:
  format: Always 1.
  title: The game's name.
  players: "[fewest, most]"
  values: Constants for templates, rules, card text and the rule book.
  tables: Rows that are not pieces, such as a board's spaces.
  components: What is in the box, by id.
  rules: What must be true of the game, as a list or a file.
  figures: Named expressions that `punchboard odds` prints.
  print: This game's defaults for printing.
  checks: Print checks to turn off or accept.
  export: Settings for each target of `punchboard export`.
  draft: Print despite missing pictures and text that does not fit.
component:
  kind: What sort of piece this is.
  title: For labels, bookmarks and the parts list.
  size: A preset, or [width, height] in millimetres.
  stock: What it is printed on.
  template: A file in templates/, without .yaml, or builtin:NAME.
  back: A template for the other side.
  rows: A file, a sheet's link or a list, with one row for each different piece.
  count: Copies, where there are no rows.
  note: A line for the guide and the parts list.
  spares: Fill the last sheet with blanks.
  optional: It is not needed to play, and so is printed last.
  group_by: A field whose values each start a new row on a sheet.
  fields: What each field of the rows must be.
  derive: Fields worked out from the others.
  defaults: Values for fields that a row leaves empty.
  combine: Make a row for every combination, such as suit by rank.
  sheet: Which sheet of a workbook.
  header: Which row holds the headings.
  encoding: The encoding of a file that is not UTF-8, such as windows-1252, where the guess is wrong.
  tidy: Reads the table as a bare one is read. Section titles and side tables are skipped, and pictures are looked for.
  columns: Which column is the title, the quantity and so on.
  shape: The outline to cut.
  corner: The radius of rounded corners.
  outline: Any closed SVG path, stretched to the size.
  arrow: A template for a spinner's arrow.
  base: How deep a standee's base is.
  faces: A die's faces, as a number, a list or a table.
  style: tuck or two-piece.
  holds: The decks that a box is sized for.
  text: A booklet's Markdown file.
  cover: A template for a booklet's first page.
field:
  refers_to: The component or table whose ids this holds.
  many: It holds a list.
  optional: It may be empty.
  unique: No two rows have the same.
  one_of: The values that it may have.
rule:
  rule: The sentence that a failure shows.
  expect: An expression that must hold.
  each: Test once for each of these.
  unless: Pass over the rows for which this holds.
  level: A warning lets the build go on.
  accept: Why a known warning may stand.
template:
  background: A colour or a gradient, out to the bleed.
  draw: Elements, painted in order.
  let: Names for values.
  styles: Named sets of keys, for `style`.
  parts: Named lists of elements, for `use`.
  include: Other templates to build on.
  low_ink: What replaces the usual design in a --low-ink build.
  margin: Round the text of a booklet's page.
element:
  hex: A hexagon that fills its box, such as a cell of a hex grid.
  text: Wraps, and shrinks to min_size.
  table: Text in rows and columns.
  icon: A Material Design icon, or one of the game's own.
  image: A PNG, JPEG or SVG file.
  piece: A picture of another of the game's pieces.
  group: Elements measured from this box.
  use: Draws a named part.
  row: Elements side by side, sized to their content.
  column: Elements one under another, sized to their content.
  ring: A cell for each item, round the box.
  grid: A cell for each item, on squares or hexagons.
  along: A cell for each item, along a path.
  around: A cell for each item, round a circle.
  scatter: A cell for each item, wherever it says.
  links: Lines between cells placed above.
key:
  box: "[x, y, width, height] in millimetres from the top left. 2.5in, 50% and 100% - 8 work too."
  when: Drawn only if this expression holds.
  repeat: Drawn for each item of a list, or for 0 up to a number.
  each: A list, a component or a table.
  as: Another name for `item`.
  bleed: Carry the sides that touch the cut on into the bleed.
  includes_bleed: How much bleed the file has all round its box, such as 0.125in.
  zoom: Enlarges the picture about its focus.
  tint: The colour that the picture's white becomes.
  shadow: 'yes, or {x: 0.4, y: 0.4, blur: 1, color: "#0008"}, or a list of those.'
  mask: A picture file or a gradient. The element shows where that is opaque, or else light.
  rotate: Degrees clockwise.
  clip: "yes, circle, hex, {radius: 3}, {points: [...]} or {d: PATH}."
  grow: In a row or a column, its share of the spare room.
  fill: "A colour, or a gradient such as {linear: [navy, white]}."
  stroke: The colour of the outline.
  value: "The text, with **bold**, *italic*, :icon: and {{ fields }}."
  min_size: The text shrinks to this many points before it is an error.
  font: A family, or a file in fonts/.
  tracking: Space between letters, in ems.
  curve: Bend the line round a centre this far below.
  file: From the game's folder.
  view: "[width, height] of other units, scaled to the box."
  seed: Any text. The same seed draws the same pattern.
  with: The values that a part takes.
