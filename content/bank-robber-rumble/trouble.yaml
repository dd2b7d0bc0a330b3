# The Trouble deck. Every count is open. Most cards have an answer that one errand can fetch,
# which is what makes it worth waiting for.

# Safeguards (red). Fixed: these eight, and their answers. A crook must carry every card in
# `needs`, or hold `belt` or a higher one.
- name: Lost
  kind: safeguard
  count: 5
  needs: [bank-blueprint]
  quip: This is the third broom cupboard.
- name: Alarm
  kind: safeguard
  count: 4
  needs: [alarm-code]
  quip: That was not the light switch.
- name: Guard Dog
  kind: safeguard
  count: 2
  needs: [drugged-meat]
  quip: His name is Biscuit. So is yours.
- name: Fingerprints
  kind: safeguard
  needs: [left-glove, right-glove]
  quip: The detective knows that thumb.
- name: Fear of the Dark
  kind: safeguard
  needs: [flashlight, batteries]
  quip: Who screamed? Oh. You did.
- name: Scrawny Security Guard
  kind: safeguard
  count: 7
  belt: yellow
  quip: He will grow into the hat.
- name: Normal Security Guard
  kind: safeguard
  belt: blue
  quip: You have spoiled his coffee break.
- name: Strong Security Guard
  kind: safeguard
  unbeatable: yes
  quip: He carries the safe home at night.

# Malfunctions (purple). Fixed: they strike tools. Open: each one `breaks` one part, and catches nobody.
- name: Out of Gas
  kind: malfunction
  breaks: gas-bottles
  quip: Somebody had a barbecue.
- name: Snapped Bit
  kind: malfunction
  breaks: diamond-bit
  quip: So diamonds are not for ever.
- name: Dud Detonator
  kind: malfunction
  breaks: detonator
  quip: Three, two, one... boing.
