include: words
draw:
  - table: {box: [5, 5, 53, 24], header: [Round, "{F}", "{W}"], rows: [[1, "", ""], [2, "", ""]], lines: grid}
  - table: {box: [5, 32, 53, 14], rows: [[Flying, "[Rare]{rare} {2}"], ['"Go"', Swift]], lines: columns, keywords: yes, quotes: curly, hyphenate: yes, even_lines: yes}
  - table: {box: [5, 50, 53, 14], rows: [[Old, Price], [Worn, Cheap]], lines: rows, underline: yes, strike: red, highlight: ivory, raise: 0.1}
