include: words
margin: 10
styles:
  body: {size: 10, hyphenate: yes, align: justify, quotes: curly}
