# A goods card, part by part.
include: diagrams/callout
draw:
  - piece: {of: goods, id: china-c, box: [0, 0, 50, 70], radius: 2}
  - use:
      repeat:
        - [7.3, 5.5, "The **type** of goods."]
        - [41, 27, "The **value**, from ${{ goods.min('value') | thousands }} to ${{ goods.max('value') | thousands }}."]
        - [45.8, 38, "The **advance**, which you lend: {{ advance_share | percent }} of the value."]
        - [55.5, 50, "The **interest** that it pays at each rate."]
        - [63.5, 61.7, "The **mark**: a letter, or Al Capone."]
      part: callout
      with: {to: [47, "{{ item[0] }}"], at: [57, "{{ item[1] }}"], words: "{{ item[2] }}", width: 46}
