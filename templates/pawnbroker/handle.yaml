# The gavel's handle: a long box that goes through the head, as far as its first ferrule.
include: wood
draw:
  - use: "{{ 'end-grain' if is_end else 'plank' }}"
  - use:
      when: not is_end
      repeat: ["{{ gavel.width + 4 }}", "100% - 48", "100% - 9"]
      box: [0, "{{ item }}", 100%, 4]
      part: ferrule
