# The gavel's handle: a strip that rolls into a rod, and goes through the head as far as its first ferrule.
include: wood
draw:
  - use: plank
  - use: {repeat: ["41", "100% - 53", "100% - 14"], box: [0, "{{ item }}", 100%, 3], part: bead}
  - use: {repeat: ["35", "100% - 48", "100% - 9"], box: [0, "{{ item }}", 100%, 4], part: ferrule}
  - use: glue-strip
