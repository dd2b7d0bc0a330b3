# A sale bill: the action, what it applies to, and how it goes.
include: ticket
let:
  verb: "{{ actions[action].verb }}"
  subject: "{{ types[type].name if type else '$' ~ value | thousands }}"
parts:
  auction:
    - use: {box: [1, 0.6, 40, 29.6], part: picture, with: {file: dispose, tint: "#b5703f"}}
  pledge:
    - use: auction
  secured:
    - use: {box: [1, 0.6, 40, 29.6], part: picture, with: {file: safe, tint: "#4f8a70"}}
  wares:
    - use: {part: picture, with: {file: "{{ type }}", tint: "{{ types[type].tint }}"}}
  trade:
    - use: {box: [1, 14, 17, 14], part: wares}
    - use: {box: [14, 7, 28, 22], part: wares}
    - path: {d: M6 14Q7 4 18 5.5, arrow: both, arrow_size: 2.4, stroke: "{{ decks.interest.ink }}", stroke_width: 0.8}
  sell:
    - use: {box: [0.5, 1.5, 36, 28], part: wares}
    - polygon: {box: [30.5, 19.5, 10.5, 10.5], sides: 16, star: 0.84, fill: "{{ ground }}", stroke: "{{ deep }}"}
    - text: {box: [31.5, 20.5, 8.5, 8.5], value: $, style: figure, size: 16}
draw:
  - use:
      part: stub
      with:
        sign: "{{ {'pledge': ':gavel:', 'secured': ':lock:', 'trade': ':swap-horizontal-bold:', 'sell': '$'}[action] }}"
        words: "{{ verb }} · {{ 'Secured' if action == 'secured' else subject }}"
  - text: {box: [15, 6.3, 42, 9.5], value: "{{ verb }}", style: display, size: 21, tracking: 0.03}
  - use: {box: [15, 16.5, 42, 31], part: alcove, with: {edge: "{{ mix(hue, bronze, 0.35) }}"}}
  - use: {box: [15, 16.5, 42, 31], part: "{{ action }}"}
  - text:
      box: [14, 48.6, 44, 4]
      value: "{{ name | replace(verb ~ ' ', '') if value else 'for better' if action == 'trade' else 'to the bank' }}"
      style: aside
      size: 8
  - text: {box: [15, 52.6, 42, 8], value: "{{ subject }}", style: figure, size: 18}
  - use: {box: [19, 61.6, 34, 1.4], part: divider, with: {colour: "{{ deep }}"}}
  - text: {box: [15, 64, 42, 19], value: "{{ actions[action].text }}", style: prose, size: 7.5, min_size: 7}
