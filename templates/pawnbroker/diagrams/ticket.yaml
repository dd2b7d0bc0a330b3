# A goods card, part by part.
include: diagrams/callout
draw:
  - piece: {of: goods, id: china-c, box: [2, 0, 44.3, 62], radius: 2}
  - use:
      repeat:
        - [6.5, 4.7, "The **type** of goods."]
        - [37, 22, "The **value**, from ${{ goods.min('value') | thousands }} to ${{ goods.max('value') | thousands }}."]
        - [40.7, 31, "The **advance**, which you lend: {{ advance_share | percent }} of the value."]
        - [49, 42, "The **interest** that it pays at each rate."]
        - [56.2, 54.4, "The **mark**: a letter, or Al Capone."]
      part: callout
      with: {to: [42.5, "{{ item[0] }}"], at: [54, "{{ item[1] }}"], words: "{{ item[2] }}", width: 49}
